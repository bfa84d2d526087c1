#include "boss/stalactite.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "combat/warning.hpp"

namespace isle {

namespace {
constexpr struct {
    int steps = 60;
    float speed = 12;
    float radius = 24;
    int damage = 1;
} fall_tuning;
}  // namespace

Stalactite::Stalactite(Vec2 at) : Figure(at, "sprites/stalactite.json", {24, 16}), steps_left_(fall_tuning.steps) {
    on<Spawned>([this, at] {
        set_hittable(false);
        scene().spawn<Warning>(WarningOptions{.area = Zone::disc(at, fall_tuning.radius),
                                              .steps = fall_tuning.steps,
                                              .linger = 1,
                                              .damage = fall_tuning.damage,
                                              .source = this});
    });
    on<PoseEnded>([this] { release(); });
}

void Stalactite::update(Step& /*step*/) {
    if (steps_left_ == 0) return;
    if (steps_left_ == 1) {
        play("breaking", Play::once);
        play_sound(*this, "sounds/fights/stalactite.wav");
        set_shadow(0);
    }
    --steps_left_;
}

float Stalactite::height() const { return static_cast<float>(steps_left_) * fall_tuning.speed; }

}  // namespace isle
