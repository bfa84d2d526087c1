#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Bellback;

/// The boss's name and life at the foot of the screen, and a line that says what to do now.
class BossBar : public Actor {
public:
    explicit BossBar(const Bellback& boss);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    float life() const;

    Handle<const Bellback> boss_;
    float shown_ = 0;  // It trails behind `life`, so that a hit is seen to drain away.
};

}  // namespace isle
