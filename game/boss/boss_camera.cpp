#include "boss/boss_camera.hpp"

#include <algorithm>

#include "boss/bellback.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Vec2 body{0, -70};      ///< From his feet to what should show.
    Vec2 leash{270, 120};   ///< How far from her the middle of the view may be.
    float share = 0.08F;    ///< Of the way to its aim, gone in a step.
    Vec2 margin{316, 176};  ///< Nearly half the view, so that the view keeps up at any speed.
    int hand_back_steps = 45;
} camera_tuning;
}  // namespace

BossCamera::BossCamera(const Bellback& boss) : boss_(boss) {}

void BossCamera::after_move(Step& /*step*/) {
    const Hero& hero = Place::of(scene()).hero();
    Scroller& scroller = scene().scroller();
    if (!boss_ || boss_->pose() == Name("defeated")) {
        // Not while people talk, as following would end a script's pan.
        if (!hero.active()) return;
        scroller.follow(hero, Follow::look_ahead);
        scroller.resume(camera_tuning.hand_back_steps);
        return release();
    }
    const Vec2 half = (boss_->center() + camera_tuning.body - hero.center()) / 2;
    const Vec2 leash = camera_tuning.leash;
    const Vec2 aim = hero.center() + Vec2{std::clamp(half.x, -leash.x, leash.x), std::clamp(half.y, -leash.y, leash.y)};
    if (following_) return set_position(lerp(position(), aim, camera_tuning.share), Arrival::smooth);

    following_ = true;
    set_position(aim);
    scroller.tuning.margin = camera_tuning.margin;
    scroller.follow(*this, Follow::margin);
}

}  // namespace isle
