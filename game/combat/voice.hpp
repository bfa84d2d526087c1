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

    /// Call it after each step. It sounds `hurt`, `dazed`, `held`, `flying` and `death` as those poses begin, and
    /// `idle` and `walk` now and then.
    void follow(Character& creature);
    /// Sounds any action, if the creature is in view.
    void say(Character& creature, std::string_view action) const;

private:
    std::string name_;
    float pitch_ = 1;
    std::string_view action_;
    int steps_ = 0;  // In that action.
};

}  // namespace isle
