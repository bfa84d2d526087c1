// What Big Gurt does outside the fight.
#include <butai/kit/effects.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "pound/shock.hpp"
#include "wood/gurt.hpp"

namespace isle {

namespace {
constexpr int stage_leap_steps = 40;
constexpr float stage_leap_height = 80;
constexpr float stage_shock = 48;
}  // namespace

void Gurt::leap_to(Vec2 point, const Name& landing_pose, std::function<void()> then) {
    hold_pose("leap");
    play_sound(*this, "sounds/fights/gurt_jump.wav");
    const auto fly = [this, start = center(), point](float share) {
        go_to(lerp(start, point, share));
        height_ = 4 * stage_leap_height * share * (1 - share);
    };
    const auto land = [this, landing_pose] {
        hold_pose(landing_pose);
        play_sound(*this, "sounds/fights/gurt_flop.wav");
        Effects::of(scene()).shake(6, 16);
        send_shock(*this, {center(), stage_shock});
    };
    run(act::sequence(act::tween(stage_leap_steps, fly), act::call(land), act::call(std::move(then))));
}

}  // namespace isle
