#pragma once

#include <butai/scene/actor.hpp>

#include "combat/warning.hpp"

namespace isle {

struct LobOptions {
    Name sheet{};  ///< Its first frame flies, and `burst` is shown where it lands.
    Name burst{};
    Name sound{};  ///< Of its landing.
    float radius = 32;
    int steps = 56;
    float from_height = 60;
};

/// Something thrown in a high arc, which hurts a hero who is still where it comes down.
class Lob : public Actor {
public:
    Lob(Actor& thrower, Vec2 end, LobOptions options);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Takes everything out of the air, harmlessly.
    static void call_off(Scene& scene);

protected:
    void load(Assets& assets) override;

private:
    LobOptions options_;
    Vec2 end_;
    Handle<Warning> warning_;
    int age_ = 0;
};

}  // namespace isle
