#pragma once

#include <butai/rpg/character.hpp>
#include <string>
#include <string_view>

#include "prelude.hpp"

namespace isle {

/// A creature's sounds, `sounds/fights/NAME_ACTION.wav`. `walk` and `hurt` have three takes. With no name it is silent.
class Voice {
public:
    Voice() = default;
    /// A `pitch` above 1 suits a smaller one of the same kind.
    explicit Voice(std::string name, float pitch = 1) : name_(std::move(name)), pitch_(pitch) {}

    /// Call it after each step. It sounds a pose as it begins, an effort such as `tug` for as long as it lasts, and
    /// `idle` and `walk` now and then. `wind_up` and `attack` are left to the creature, which knows their timing.
    void follow(Character& creature);
    /// Sounds any action, if the creature is in view and has a sound for it.
    void say(Character& creature, std::string_view action) const;

private:
    std::string name_;
    float pitch_ = 1;
    std::string action_;
    int steps_ = 0;  // In that action.
};

}  // namespace isle
