#include "wood/runaway_den.hpp"

#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>

#include "enemies/goblin.hpp"
#include "pound/stake.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{72, 30};
    float speed = 2.4F;
    float faster_a_hit = 0.3F;
    int upended_steps = 360;
    int hop_steps = 24;
    float shies_at = 64;  ///< From an upright stake.
    int turn_steps = 40;  ///< Between two turns, at the least.
    int goblin_steps = 120;
    float yard = 420;
} runaway_tuning;
}  // namespace

RunawayDen::RunawayDen(const MapObject& object)
    : Figure(object.position(), "sprites/den_runaway.json", runaway_tuning.footprint, {"den", "tough"}),
      track_(object.points()),
      when_(Condition::of(object, "when")),
      flag_(text_of(object, "flag")),
      alarms_(object) {
    if (track_.size() < 3) object.fail("a RunawayDen is a polygon, round which it runs");
    ignore("*");
    on<Spawned>([this] {
        if (!flag_.empty() && Switches::of(scene()).holds(Condition(flag_))) life_.set_value(0);
    });
    on<Tossed>([this] {
        if (life_.dead()) return;
        upended_.start(runaway_tuning.upended_steps);
        hop_.start(runaway_tuning.hop_steps);
        Effects::of(scene()).impact(center(), 2);
        play_sound(*this, "sounds/goblin_cry.wav");
    });
}

float RunawayDen::height() const { return hop(hop_.steps_left(), runaway_tuning.hop_steps, upended() ? 56 : 34); }

void RunawayDen::update(Step& step) {
    hop_.step();
    if (life_.dead()) return play("ruin");
    if (!Switches::of(scene()).holds(when_)) return;
    const bool playing = Place::of(scene()).hero().active();
    if (playing) upended_.step();
    play(upended() ? Name("upended") : Name("run_" + std::to_string(life_.maximum() - life_.value())));
    if (upended() || !playing) return;
    if (step.number() % 30 == 0) play_sound(*this, "sounds/den_scurry.wav");
    scurry();
    drop_off_goblin();
}

void RunawayDen::scurry() {
    const auto corners = static_cast<int>(track_.size());
    const Vec2 way = track_.at(static_cast<std::size_t>(next_)) - center();
    const float speed = runaway_tuning.speed + runaway_tuning.faster_a_hit * (life_.maximum() - life_.value());
    move_by(way.limited(speed));

    turned_.step();
    const auto* stake = scene().nearest<Stake>(center(), {}, runaway_tuning.shies_at);
    const bool barred = turned_.ready() && stake != nullptr && stake->up() && dot(stake->center() - center(), way) > 0;
    if (barred) {
        way_ = -way_;
        turned_.start(runaway_tuning.turn_steps);
        Effects::of(scene()).show("sprites/dust_puff.json", center());
    }
    if (barred || way.length() <= speed) next_ = (next_ + way_ + corners) % corners;
}

void RunawayDen::drop_off_goblin() {
    if (scene().nearest<Enemy>(center(), "enemy", runaway_tuning.yard) != nullptr) steps_alone_ = 0;
    if (++steps_alone_ < runaway_tuning.goblin_steps) return;
    steps_alone_ = 0;
    scene().spawn<Goblin>(center()).hunt(Place::of(scene()).hero());
    Effects::of(scene()).show("sprites/dust_puff.json", center());
}

Outcome RunawayDen::take(const Blow& blow) {
    if (life_.dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (!upended()) {
        if (hop_.ready()) hop_.start(runaway_tuning.hop_steps);
        return Outcome::ignored;
    }
    if (blow.kind == Blow::Kind::pound) return Outcome::ignored;
    if (blow.kind != Blow::Kind::hurl && blow.kind != Blow::Kind::blast) return Outcome::blocked;
    Effects::of(scene()).flash(sprite());
    upended_.start(0);
    hop_.start(runaway_tuning.hop_steps);
    if (life_.hurt(1).fatal) collapse();
    alarms_.sound(*this, life_.value());
    return Outcome::landed;
}

void RunawayDen::collapse() {
    play_sound(*this, "sounds/den_break.wav");
    Effects& effects = Effects::of(scene());
    effects.shake(5, 30);
    for (const float side : {-30.0F, 0.0F, 30.0F}) {
        effects.show("sprites/dust_puff.json", center() + Vec2{side, -20});
        drop_loot(scene(), center() + Vec2{side, 0}, 1);
    }
    Switches::of(scene()).raise(flag_);
}

}  // namespace isle
