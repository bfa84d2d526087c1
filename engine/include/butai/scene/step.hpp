#pragma once

#include <cstdint>

#include "butai/core/random.hpp"
#include "butai/input/input.hpp"

namespace butai {

/// How many steps make a second.
inline constexpr int steps_per_second = 60;

class Scene;

/// One sixtieth of a second of one scene.
class Step {
public:
    /// What the players do in it. A scene that is not on top sees nothing.
    const Input& input() const { return input_; }
    /// The game's seeded random numbers.
    Random& random() const { return random_; }
    /// How many steps this scene has run, this one included.
    std::int64_t number() const { return number_; }

private:
    friend class Scene;
    Step(const Input& input, Random& random, std::int64_t number) : input_(input), random_(random), number_(number) {}

    const Input& input_;
    Random& random_;
    std::int64_t number_;
};

}  // namespace butai
