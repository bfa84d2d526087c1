// How the anchor shows its weight: she shoulders it, drags it in a run, and stands it down when she rests.
// It is only for show.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "anchor/anchor.hpp"
#include "anchor/scuffs.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    float trail_speed = 0.1F;  ///< Of the way from her shoulder to the ground behind her, in a step.
    float least_reach = 16;
    float beside = 24;  ///< Where she stands it down.
    float pay_out = 3;
    int steps_a_scrape = 13;
    int steps_to_rest = 150;
    int fall_steps = 7;
    float lift_speed = 0.25F;
} heft;

}  // namespace

Vec2 Anchor::shown_offset() const {
    const Vec2 beside{shoulder_side() * std::min(reach_, heft.beside), 0};
    return lerp(beside, Vec2::from_angle(angle_) * -reach_, trailing_);
}

float Anchor::shoulder_side() const { return std::clamp(1 - 3 * Vec2::from_angle(angle_).x, -1.0F, 1.0F); }

void Anchor::show_weight() {
    if (!aids || !visible() || state_ != State::standby) {
        trailing_ = 0;
        reach_ = tuning.standby_distance;
        resting_steps_ = 0;
        lift_ = drag_.ready() ? 1 : 0;
        return;
    }
    trailing_ = std::clamp(trailing_ + (hero_->running() ? heft.trail_speed : -heft.trail_speed), 0.0F, 1.0F);
    // A wall shortens its chain at once, and it pays out again slowly.
    const Vec2 furthest = hero_->center() + shown_offset().normalized() * (tuning.standby_distance + tuning.radius);
    const float room = distance(hero_->center(), wall_between(scene(), hero_->center(), furthest).value_or(furthest));
    reach_ =
        std::clamp(room - tuning.radius, heft.least_reach, std::min(reach_ + heft.pay_out, tuning.standby_distance));
    const Vec2 at = hero_->center() + shown_offset();
    const bool still = distance(at, std::exchange(shown_at_, at)) < 0.25F && shown_ == 1;
    const bool rests = still && ground_at(scene(), at, tuning.radius) == Ground::firm;
    resting_steps_ = rests ? resting_steps_ + 1 : 0;

    const int fallen = resting_steps_ - heft.steps_to_rest;
    const float share = std::clamp(static_cast<float>(fallen) / heft.fall_steps, 0.0F, 1.0F);
    lift_ = std::min({lift_ + heft.lift_speed, 1 - share * share, 1 - trailing_ * trailing_});
    if (fallen == heft.fall_steps) come_down(at);
    if (trailing_ < 1 || shown_ < 1 || ground_at(scene(), at) != Ground::firm) return;
    Scuffs::of(scene()).scrape(at + Vec2{0, 6});
    if (scene().steps() % heft.steps_a_scrape == 0) play_sound(*hero_, "sounds/fights/anchor_drag.wav");
}

void Anchor::come_down(Vec2 at) {
    const Ground ground = ground_at(scene(), at);
    if (ground == Ground::gap) return;
    const bool wet = ground == Ground::water;
    Effects::of(scene()).show(wet ? Name("sprites/splash.json") : Name("sprites/thud.json"),
                              at + Vec2{0, wet ? -4 : 6});
    play_sound(*this, wet ? Name("sounds/plunk.wav") : Name("sounds/fights/anchor_clank.wav"));
    Scuffs::of(scene()).dent(at + Vec2{0, 8});
}

}  // namespace isle
