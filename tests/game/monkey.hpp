#pragma once

#include <butai/core/random.hpp>
#include <butai/testing/rehearsal.hpp>

#include "prelude.hpp"

namespace isle {

/// A player who presses everything at random. Call `act` before each step.
class Monkey {
public:
    Monkey(Rehearsal& play, std::uint64_t seed) : play_(play), random_(seed) {}

    void act() {
        if (random_.chance(0.002F)) pointing_ = !pointing_;
        pointing_ ? point() : steer();
        work("anchor", 0.05F, 0.3F);
        work("action", 0.08F, 0.5F);
        work("dash", 0.005F, 0.1F);
        work("aim", 0.002F, 0.05F);
        work("item", 0.002F, 0.5F);
        work("menu", 0.0001F, 0.5F);
        work("cancel", 0.02F, 0.5F);
    }

private:
    void steer() {
        play_.let_go_button("mouse:left");
        if (!random_.chance(0.025F)) return;
        const bool by_stick = random_.chance(0.5F);
        play_.tilt("move", by_stick ? random_.direction() : Vec2{});
        for (const char* key : {"up", "down", "left", "right"}) {
            !by_stick&& random_.chance(0.4F) ? play_.hold(key) : play_.let_go(key);
        }
    }

    void point() {
        play_.tilt("move", {});
        for (const char* key : {"up", "down", "left", "right"}) play_.let_go(key);
        if (random_.chance(0.1F)) play_.let_go_button("mouse:left");
        if (!random_.chance(0.03F)) return;
        play_.point_at_screen(random_.inside(Rect{{}, play_.game().view_size()}));
        play_.hold_button("mouse:left");
    }

    void work(const Name& action, float down, float up) {
        if (random_.chance(up)) play_.let_go(action);
        if (random_.chance(pointing_ ? down / 10 : down)) play_.hold(action);
    }

    Rehearsal& play_;
    Random random_;
    bool pointing_ = false;
};

}  // namespace isle
