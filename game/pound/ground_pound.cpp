#include "pound/ground_pound.hpp"

#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/kit/gear.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/ease.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "combat/target.hpp"
#include "hero/hero.hpp"
#include "pound/shock.hpp"

namespace isle {

namespace {

const Name pound_sheet = "sprites/hero_pound.json";
const Name crater_sheet = "sprites/crater.json";

constexpr struct {
    int crouch_steps = 3;
    int dive_steps = 3;
    int turn_steps = 3;
    int buried_steps = 12;
    int crater_steps = 240;
    Rect body{-14, -26, 28, 34};  ///< What a press of the pointer must hit, from her feet.
} pound_look;

const char* pound_pose(int age, int leap_steps) {
    if (age < pound_look.crouch_steps) return "crouch";
    if (age < leap_steps - pound_look.dive_steps - pound_look.turn_steps) return "leap";
    if (age < leap_steps - pound_look.dive_steps) return "turn";
    if (age < leap_steps) return "dive";
    return age < leap_steps + pound_look.buried_steps ? "land" : "rise";
}

}  // namespace

GroundPound::GroundPound(Hero& hero, Anchor& anchor) : Actor(hero.center()), hero_(hero), anchor_(anchor) {
    listen<Wounded>(hero, [this] { end(); });
}

void GroundPound::load(Assets& assets) {
    for (const Name& sheet : {pound_sheet, crater_sheet}) assets.get<Sheet>(sheet);
}

float GroundPound::radius() const {
    const Services& game = scene().services();
    return is_equipped(game, items_of(game).at("quake_charm")) ? tuning.quake_radius : tuning.radius;
}

bool GroundPound::would_reach(const Actor& other) const {
    constexpr float out_of_the_question = 200;
    return distance(hero_.center(), other.center()) < out_of_the_question && scene().state<Inventory>().has("drop") &&
           overlaps(Circle{hero_.center(), radius()}, other.bounds());
}

bool GroundPound::asked(const Step& step) const {
    if (!hero_.active() || anchor_.held() != nullptr || !scene().state<Inventory>().has("drop")) return false;
    const Pointer& pointer = step.input().pointer();
    // A press on a rock or a pot just behind her head is meant for that.
    const Actor* mark = anchor_.mark();
    const bool on_a_load = mark != nullptr && !tough(*mark) && answer_of(*mark, hero_.facing()) == Answer::light &&
                           mark->bounds().contains(pointer.world);
    return step.input().player(hero_.controls.slot).pressed("drop") ||
           (pointer.pressed() && !on_a_load && pound_look.body.contains(pointer.world - hero_.center()));
}

void GroundPound::update(Step& step) {
    set_position(hero_.center());
    crater_steps_ = std::max(crater_steps_ - 1, 0);
    wanted_for_ = asked(step) ? tuning.early_steps : std::max(wanted_for_ - 1, 0);

    if (age_ && !hero_.standing()) end();
    if (age_ && ++*age_ == tuning.leap_steps) land();
    if (age_ == tuning.leap_steps + tuning.recover_steps) end();
    const bool free = hero_.active() && hero_.standing() && anchor_.state() == Anchor::State::standby;
    if (!age_ && wanted_for_ > 0 && free) leap();
    if (age_) anchor_.set_stowed(true);
}

void GroundPound::leap() {
    age_ = wanted_for_ = 0;
    hero_.clear_destination();
    hero_.stand_still(tuning.leap_steps + tuning.recover_steps);
    hero_.set_visible(false);
    play_sound(*this, "sounds/pound_leap.wav");
}

void GroundPound::land() {
    crater_ = hero_.center();
    crater_steps_ = pound_look.crater_steps;
    play_sound(*this, "sounds/pound.wav");
    Effects& effects = Effects::of(scene());
    effects.shake(5, 14);
    for (const float side : {-18.0F, 18.0F}) effects.show("sprites/dust_puff.json", crater_ + Vec2{side, 0});
    scene().hit_stop(3);
    scene().input().player(hero_.controls.slot).rumble(0.9F, 10);
    send_shock(hero_, {crater_, radius()});
}

void GroundPound::end() {
    if (!age_) return;
    age_.reset();
    hero_.stand_still(0);
    hero_.set_visible(true);
    anchor_.set_stowed(false);
}

float GroundPound::height() const {
    const int left = tuning.leap_steps - *age_;
    if (left <= pound_look.dive_steps) return tuning.height * std::max(left, 0) / (pound_look.dive_steps + 1);
    const int rise_steps = tuning.leap_steps - pound_look.dive_steps - pound_look.crouch_steps;
    return tuning.height *
           ease::out_cubic(std::max(*age_ - pound_look.crouch_steps, 0) / static_cast<float>(rise_steps));
}

void GroundPound::render(Canvas& canvas) const {
    if (crater_steps_ > 0) {
        const Sprite crater{.image = crater_sheet, .opacity = std::min(crater_steps_ / 90.0F, 0.8F)};
        canvas.set_depth({0, 0});
        canvas.draw(crater, crater_ + Vec2{0, 4} - measure(canvas.assets(), crater).half());
    }
    if (!age_) return;
    const Vec2 feet = hero_.drawn_position(canvas) + Vec2{hero_.size().width / 2, hero_.size().height};
    const int frame = canvas.assets().get<Sheet>(pound_sheet).tag(pound_pose(*age_, tuning.leap_steps)).from;
    const Sprite figure{.image = pound_sheet, .frame = frame};
    const Size size = measure(canvas.assets(), figure);
    canvas.set_depth({0, feet.y});
    draw_shadow(canvas, feet - Vec2{0, 3}, 30);
    canvas.set_depth({1, feet.y});  // Over the dust that she raises.
    canvas.draw(figure, feet - Vec2{size.width / 2, size.height + height()});
}

}  // namespace isle
