#pragma once

#include <butai/scene/actor.hpp>

#include "things/breakable.hpp"

namespace isle {

/// Carries a load that a `Blowhole` has thrown, over everything, and puts it down at `to`.
class Updraft : public Actor {
public:
    static constexpr float speed = 4.5F;
    static constexpr float height = 96;

    Updraft(Breakable& load, Vec2 to);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    Handle<Breakable> load_;
    Vec2 from_;
    Vec2 to_;
    int steps_;
    int age_ = 0;
};

}  // namespace isle
