#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Bellback;

/// A point between the hero and the boss, which the view follows until he is beaten. If both do not fit, she does.
class BossCamera : public Actor {
public:
    explicit BossCamera(const Bellback& boss);
    void after_move(Step& step) override;

private:
    Handle<const Bellback> boss_;
    bool following_ = false;
};

}  // namespace isle
