#include "pirates/duck.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    float speed = 5;
    float lane = 30;
    int longest_run = 120;
    int damage = 1;
} duck_tuning;
}  // namespace

Duck::Duck(Vec2 from, Vec2 to, int delay) : Figure(from, "sprites/duck.json", {20, 10}), end_(to) {
    set_hittable(false);
    set_confined(false);
    sprite().flip_x = to.x > from.x;
    on<Spawned>([this, from, delay] {
        lane_ = scene().spawn<Warning>(WarningOptions{.area = Zone::lane(from, end_, duck_tuning.lane),
                                                      .steps = delay,
                                                      .linger = duck_tuning.longest_run,
                                                      .source = this});
        play_sound(*this, "sounds/fights/duck_wind_up.wav");
        Effects::of(scene()).show("sprites/splash.json", from);
    });
}

void Duck::update(Step& /*step*/) {
    if (!lane_) return burst();
    if (lane_->steps_left() == 1) play_sound(*this, "sounds/fights/duck_run.wav");
    if (lane_->steps_left() > 0) return play("wind_up");
    play("run");
    const Vec2 way = end_ - center();
    Hero& hero = Place::of(scene()).hero();
    const bool hit = distance(hero.center(), center()) < duck_tuning.lane / 2;
    if (hit) hero.hurt(duck_tuning.damage, *this);
    if (hit || way.length() <= duck_tuning.speed) return burst();
    lane_->set_area(Zone::lane(center(), end_, duck_tuning.lane));
    set_position(position() + way.limited(duck_tuning.speed), Arrival::smooth);
}

void Duck::burst() {
    Effects::of(scene()).show("sprites/suds.json", center() + waist_height);
    play_sound(*this, "sounds/fights/duck_burst.wav");
    release();
}

}  // namespace isle
