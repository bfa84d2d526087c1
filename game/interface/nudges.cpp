#include "interface/nudges.hpp"

#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <string>

#include "interface/tally.hpp"

namespace isle {

namespace {

constexpr struct {
    const char* villager;
    const char* quest;
} errands[] = {
    {"child", "toy_boat"}, {"granny", "mushrooms"}, {"smith", "ode"}, {"farmer", "mill"}, {"landlady", "pie"}};

/// The bubbles of all who have an errand that Mina has not heard of. They hide while she talks.
class ErrandBubbles : public Actor {
public:
    ErrandBubbles() { set_layer(1); }

    void render(Canvas& canvas) const override {
        if (!scene().state<Inventory>().has("anchor") || DialogueBox::in(scene()) != nullptr) return;
        const Name sheet = "sprites/emotes.json";
        const int beat = static_cast<int>(scene().steps() / 24 % 2);
        const Sprite bubble{.image = sheet, .frame = canvas.assets().get<Sheet>(sheet).tag("surprise").from + beat};
        const Size size = measure(canvas.assets(), bubble);
        canvas.set_pass(Pass::unlit);
        for (const kit::Villager& villager : scene().all<kit::Villager>("villager")) {
            if (!villager.present() || !has_errand(villager)) continue;
            const Rect body = villager.hit_area().bounds();
            const Vec2 over_head{body.center().x - size.width / 2, std::min(body.y, 0.0F) - size.height};
            canvas.draw(bubble, villager.drawn_position(canvas) + over_head);
        }
    }

private:
    bool has_errand(const kit::Villager& villager) const {
        return std::ranges::any_of(errands, [&](const auto& errand) {
            return villager.name() == errand.villager && !scene().state<Quests>().started(errand.quest);
        });
    }
};

/// Has Mina think of the buttons of all that her anchor can do, once the place's opening scene is over.
class Reminder : public Actor {
public:
    void update(Step& /*step*/) override {
        const int delay = scene().first<Actor>("boss") != nullptr ? 150 : 45;  // A boss's banner comes first.
        if (DialogueBox::in(scene()) != nullptr || ++steps_ < delay) return;
        std::string latest = "anchor";
        for (const char* verb : anchor_verbs) {
            if (scene().state<Inventory>().has(verb)) latest = verb;
        }
        Notices::of(scene()).think(Phrase("reminder." + latest));
        scene().state<Variables>().set("needs_reminder", false);
        release();
    }

private:
    int steps_ = 0;
};

}  // namespace

void add_nudges(Game& game) {
    on_each_place(game, "nudges", [](kit::Place& place) {
        place.spawn<ErrandBubbles>();
        if (place.state<Variables>().flag("needs_reminder")) place.spawn<Reminder>();
    });
}

}  // namespace isle
