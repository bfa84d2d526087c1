#pragma once

#include <butai/core/error.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/testing/rehearsal.hpp>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "isle.hpp"
#include "world/place.hpp"

namespace isle {

inline constexpr int notice_steps = 170;  // The name of a place has slid away by then.
inline constexpr int steps_a_frame = 3;   // Of an animation.

inline GameOptions options_for(const std::string& map) {
    GameOptions chosen = options();
    chosen.assets = ISLE_ASSETS;
    chosen.map = map;
    return chosen;
}

/// The game as `--map` starts it, with a camera on it.
class Shoot : public Rehearsal {
public:
    Shoot(const std::string& map, std::string path) : Rehearsal(options_for(map), set_up), path_(std::move(path)) {}

    Hero& hero() { return actor<Hero>(); }
    Anchor& anchor() { return actor<Anchor>(); }
    Vec2 where(std::string_view name) {
        const MapObject& object = Place::of(scene()).object(name);
        return object.actor() != nullptr ? object.actor()->center() : object.bounds().center();
    }

    void save() { picture().write(path_ + ".png"); }
    // From now on, `run` saves numbered frames.
    void film() { filmed_ = 0; }
    void run(int steps) {
        for (int i = 0; i < steps; ++i) {
            step();
            if (!filmed_ || ++*filmed_ % steps_a_frame != 0) continue;
            picture().write(path_ + "." + std::to_string(1000 + *filmed_) + ".png");
        }
    }
    void run_until(const std::string& what, const std::function<bool()>& done) {
        for (int limit = 1800; !done(); run(1)) {
            if (--limit == 0) throw Error("waited in vain until " + what);
        }
    }

    void settle() {
        step(2);
        if (DialogueBox::in(scene()) != nullptr) read_dialogue();
        step(notice_steps);
    }
    void put_hero(Vec2 feet) {
        hero().set_position(feet - hero().hit_area().center());
        scene().scroller().snap();
        step(2);
    }
    void look_at(Vec2 middle) { scene().scroller().pan_to(middle, 0); }
    void walk(Vec2 direction, int steps) {
        tilt("move", direction.normalized());
        run(steps);
        tilt("move", {});
    }
    void throw_at(Vec2 point) {
        hold("anchor");
        walk(point - hero().center(), 1);
        let_go("anchor");
    }
    void grab(Vec2 point) {
        throw_at(point);
        run_until("the anchor holds a load", [&] { return anchor().held() != nullptr; });
    }
    // Takes the load round her, clockwise.
    void swing(int steps) {
        for (int i = 0; i < steps; ++i) walk(Vec2::from_angle(anchor().angle() + 1.2F), 1);
    }
    void swing_until(const std::function<bool()>& done) {
        for (int limit = 200; !done(); swing(1)) {
            if (--limit == 0) throw Error("the load does not come round");
        }
    }
    void swing_to(float angle) {
        swing_until([&] { return std::abs(anchor().angle() - angle) < 0.15F; });
    }
    void read_to_end() {
        while (DialogueBox* box = DialogueBox::in(scene())) {
            if (box->line() != nullptr) box->advance();
            run(1);
        }
    }
    // Reads on until `shown` holds of a box that has finished typing.
    void read_until(const std::function<bool(const DialogueBox&)>& shown) {
        run_until("the line is shown", [&] {
            DialogueBox* box = DialogueBox::in(scene());
            if (box == nullptr || box->typing()) return false;
            if (shown(*box)) return true;
            if (box->line() != nullptr) box->advance();
            return false;
        });
        run(12);
    }
    void read_to(std::string_view words) {
        read_until([&](const DialogueBox& box) { return box.typed().find(words) != std::string::npos; });
    }
    void read_to_options() {
        read_until([](const DialogueBox& box) { return !box.options().empty(); });
    }

private:
    std::string path_;
    std::optional<int> filmed_;
};

}  // namespace isle
