#include "playing.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/menu.hpp>

#include "isle_options.hpp"
#include "subjects.hpp"

namespace isle {

namespace {

Hero& spawn_hero(Rehearsal& play, HeroOptions options) {
    set_up_anchor(play.game());
    define_effect_settings(play.game());
    Effects::of(play.scene());
    auto& hero = play.scene().spawn<Hero>(Field::middle, options);
    hero.face({1, 0});
    play.scene().scroller().follow(hero);
    return hero;
}

}  // namespace

Playing::Playing(const std::string& map, const RehearsalOptions& how) : Rehearsal(options_for(map), set_up, how) {}

void Playing::put_hero(Vec2 point) {
    hero().set_position(point - hero().hit_area().center());
    step(2);
    read_on();
}

bool Playing::until(const std::function<bool()>& done, int limit) {
    for (int i = 0; i < limit && !done(); ++i) step();
    return done();
}

std::string Playing::read_on() {
    std::string lines;
    const bool ended = until(
        [&] {
            DialogueBox* box = DialogueBox::in(place());
            if (box == nullptr) return true;
            if (Menu* page = scene().first<Menu>(); page != nullptr && scene().name() == "forge") page->close();
            if (!box->options().empty()) {
                const auto options = box->options();
                box->choose(
                    static_cast<int>(std::ranges::find_if(options, &DialogueOption::available) - options.begin()));
            } else if (box->line() != nullptr) {
                if (!box->typing()) lines += box->typed() + "\n";
                box->advance();
            }
            return false;
        },
        5000);
    EXPECT_TRUE(ended) << "the conversation goes on for ever";
    step();
    return lines;
}

Field::Field(HeroOptions options)
    : Rehearsal(Size{2000, 2000}, options_for("")),
      hero(spawn_hero(*this, options)),
      anchor(scene().spawn<Anchor>(hero)) {}

int Field::swing(float charge) {
    const int steps = step_until("the load is charged", [&] {
        tilt("move", Vec2::from_angle(anchor.angle()).perpendicular() * 0.05F);
        return anchor.charge() >= charge;
    });
    tilt("move", {});
    return steps;
}

int heard(Rehearsal& play, const std::string& name) {
    const std::string stem = "sounds/" + name;
    return static_cast<int>(std::ranges::count_if(play.sounds(), [&](const std::string& file) {
        return file == stem + ".wav" || file == stem + "_2.wav" || file == stem + "_3.wav";
    }));
}

}  // namespace isle
