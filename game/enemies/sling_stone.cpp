#include "enemies/sling_stone.hpp"

#include <butai/collision/overlaps.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    float speed = 3;
    int steps = 96;
    float line_width = 26;
    float height = 10;
    int damage = 1;
} stone_tuning;
}  // namespace

SlingStone::SlingStone(Vec2 from, Vec2 direction)
    : Figure(from, "sprites/sling_stone.json", {10, 10}, {"ammunition"}), velocity_(direction * stone_tuning.speed) {
    ignore("*");
    set_confined(false);
    on<Landed>([this] { release(); });
    on<Spawned>([this, direction] {
        const Zone ahead = path(scene(), center(), direction);
        line_ = scene().spawn<Warning>(
            WarningOptions{.area = ahead, .steps = 0, .linger = stone_tuning.steps, .source = this});
    });
    on<Grabbed>([this] {
        if (line_) line_->release();
    });
}

Zone SlingStone::path(const Scene& scene, Vec2 from, Vec2 direction, float share) {
    const Vec2 end = from + direction * (stone_tuning.speed * stone_tuning.steps * share);
    return Zone::lane(from, wall_between(scene, from, end).value_or(end), stone_tuning.line_width);
}

void SlingStone::update(Step& /*step*/) {
    play("spin");
    if (load_.update()) return;
    bool spent = ++flown_ > stone_tuning.steps || wall_between(scene(), center(), center() + velocity_);
    for (Hero& hero : scene().all<Hero>()) {
        if (overlaps(bounds(), hero.bounds()) && hero.hurt(stone_tuning.damage, *this)) spent = true;
    }
    const float left = 1 - static_cast<float>(flown_) / stone_tuning.steps;
    if (line_ && !spent) line_->set_area(path(scene(), center(), velocity_.normalized(), left));
    if (!spent) return move_by(velocity_);
    Effects::of(scene()).show("sprites/dust_puff.json", center() + waist_height);
    play_sound(*this, "sounds/stone_bounce.wav");
    release();
}

float SlingStone::height() const { return std::max(load_.height(), stone_tuning.height); }

}  // namespace isle
