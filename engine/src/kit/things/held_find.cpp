#include "kit/things/held_find.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "butai/check/checks.hpp"
#include "butai/core/math.hpp"
#include "butai/dialogue/variables.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/find.hpp"
#include "butai/kit/place.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/act.hpp"
#include "kit/world/words.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    Vec2 over_feet{0, -48};
    float rise = 14;  ///< Pixels, over `rise_steps`.
    int rise_steps = 10;
    int steps = 60;          ///< For which it shows when nothing is said.
    int command_steps = 40;  ///< That `<<find>>` waits.
    int rays = 8;
    float ray_length = 34;
    Color light = Color::hex(0xFFF2B0);
} held;

bool can_hold_up(const kit::Hero& hero) {
    const Name& image = hero.sprite().image;
    return std::string_view(image.text()).ends_with(".json") &&
           hero.scene().assets().get<Sheet>(image).has_tag("hold_up");
}

// True once the conversation has shown a line and gone on from it, or is over.
auto next_line_passed(const Scene& scene) {
    return [&scene, seen = std::optional<std::string>()]() mutable {
        const DialogueBox* box = DialogueBox::in(scene);
        if (box == nullptr) return true;
        const DialogueLine* line = box->line();
        if (line != nullptr && !seen) seen = line->whole;
        return seen && (line == nullptr || line->whole != *seen);
    };
}

}  // namespace

HeldFind& HeldFind::present(Actor& giver, const Item& item, int count, Sprite icon) {
    Scene& scene = giver.scene();
    scene.state<Inventory>().grant(item, count);
    scene.emit(kit::ItemFound{item, count, icon});
    Actor* holder = scene.nearest<kit::Hero>(giver.center());
    if (holder == nullptr) holder = &giver;
    for (HeldFind& earlier : scene.all<HeldFind>()) earlier.release();
    kit::Effects::of(scene).sparks(holder->center() + held.over_feet / 2);
    kit::play_fanfare(scene.audio(), "sounds/item.wav");
    return scene.spawn<HeldFind>(*holder, std::move(icon));
}

HeldFind::HeldFind(Actor& holder, Sprite icon) : holder_(holder), icon_(std::move(icon)) { set_layer(1); }

void HeldFind::update(Step& /*step*/) {
    if (!holder_ || (++age_ >= held.steps && !stays_)) return release();
    auto* hero = holder_->as<kit::Hero>();
    if (stays_ && hero != nullptr && can_hold_up(*hero)) hero->play("hold_up");
}

void HeldFind::render(Canvas& canvas) const {
    if (!holder_) return;
    const float risen = std::min(1.0F, static_cast<float>(age_) / static_cast<float>(held.rise_steps));
    const Vec2 at = holder_->center() + held.over_feet + Vec2{0, held.rise * (1 - risen)};
    canvas.light(at, {.radius = 72});
    canvas.set_pass(Pass::unlit);
    for (int i = 0; i < held.rays; ++i) {
        const float angle = 2 * math::pi * static_cast<float>(i) / held.rays + static_cast<float>(age_) / 50;
        const Vec2 way = Vec2::from_angle(angle);
        const float length = held.ray_length * risen * (i % 2 == 0 ? 1 : 0.75F);
        canvas.line(at + way * length / 2, at + way * length, held.light.faded(0.7F), 2);
    }
    canvas.fill(Circle{at, 18 * risen}, held.light.faded(0.3F));
    canvas.draw(icon_, at - measure(canvas.assets(), icon_).half());
}

void add_find_command(Game& game) {
    add_kit_words(game, [&game](Vocabulary& words) {
        words.command("find", [&game](const Resume& resume, const std::string& id, std::optional<int> given) {
            kit::Place& place = kit::Place::current(game);
            const int count = given.value_or(1);
            const Sprite icon = kit::Find(id, count).icon(game);
            HeldFind& find = HeldFind::present(place.hero(), kit::items_of(game).at(id), count, icon);
            place.state<Variables>().set("find", id);
            place.state<Variables>().set("find_count", count);
            find.stay();
            find.run(act::sequence(act::after(held.command_steps, resume), act::wait_until(next_line_passed(place)),
                                   act::call([&find] { find.release(); })));
            place.emit(kit::Progressed{});
        });
    });
    game.service<Checks>().argument("find", 0, [](Game& checked, const std::string& id) {
        const bool is_the_kits = checked.service<Vocabulary>().commands().at("find").waits;
        if (is_the_kits) must_name::item()(checked, id);
    });
}

}  // namespace butai::detail
