#include "wood/runaway_den.hpp"

#include <algorithm>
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
    float speed = 3;
    float faster_a_hit = 0.3F;
    int upended_steps = 360;
    int hop_steps = 24;
    float shies_at = 64;  ///< From an upright stake.
    int turn_steps = 40;  ///< Between two turns, at the least.
    int goblin_steps = 120;
    int paw_steps = 46;
    float charge_speed = 6;
    float overshoot = 50;  ///< It charges so far past her.
    float lane = 64;
    float trips_at = 36;  ///< From an upright stake.
    int pant_steps = 110;
} runaway_tuning;

const LobOptions lobbed_by_runners{"sprites/turnip.json", "sprites/mash.json", "sounds/turnip_mash.wav"};
}  // namespace

RunawayDen::RunawayDen(const MapObject& object)
    : Figure(object.position(), "sprites/den_runaway.json", runaway_tuning.footprint, {"den", "tough"}),
      track_(object.points()),
      flag_(text_of(object, "flag")),
      siege_(object, *this, life_, {"den.runaway", "sprites/foreman_runaway.json", "DenRunaway"}) {
    if (track_.size() < 3) object.fail("a RunawayDen is a polygon, round which it runs");
    ignore("*");
    on<Spawned>([this] {
        if (!flag_.empty() && Switches::of(scene()).holds(Condition(flag_))) life_.set_value(0);
    });
    on<Tossed>([this] { upend(); });
}

void RunawayDen::upend() {
    if (life_.dead()) return;
    if (lane_) lane_->release();
    panting_.start(0);
    upended_.start(runaway_tuning.upended_steps);
    hop_.start(runaway_tuning.hop_steps);
    Effects::of(scene()).impact(center(), 2);
    play_sound(*this, "sounds/fights/den_upend.wav");
}

float RunawayDen::height() const { return hop(hop_.steps_left(), runaway_tuning.hop_steps, upended() ? 56 : 34); }

void RunawayDen::update(Step& step) {
    hop_.step();
    const bool fighting = siege_.step();
    if (life_.dead()) return play(siege_.collapsing() ? Name("collapsing") : Name("ruin"));
    if (Foreman* foreman = siege_.foreman()) {
        foreman->take_cover(upended());
        foreman->ride(height() + 14);
    }
    if (!fighting) return;
    upended_.step();
    if (upended()) return play(Name("upended_" + std::to_string(siege_.hits())));
    drop_off_goblin();
    if (life_.value() == 1) return stampede();
    play(Name("run_" + std::to_string(siege_.hits())));
    if (step.number() % 30 == 0) play_sound(*this, "sounds/den_scurry.wav");
    scurry();
    siege_.bombard(lobbed_by_runners);
}

void RunawayDen::stampede() {
    if (panting()) {
        panting_.step();
        return play("pant");
    }
    if (!lane_) paw_the_ground();
    if (lane_->steps_left() > 0) return play("paw");
    if (pose() != Name("charge")) play_sound(*this, "sounds/fights/den_charge.wav");
    play("charge");
    const Vec2 way = charge_end_ - center();
    move_by(way.limited(runaway_tuning.charge_speed));
    if (scene().steps() % 5 == 0) Effects::of(scene()).show("sprites/dust_puff.json", center());
    Hero& hero = Place::of(scene()).hero();
    if (distance(hero.center(), center()) < runaway_tuning.lane / 2) hero.hurt(1, *this);
    const auto* stake = scene().nearest<Stake>(center(), {}, runaway_tuning.trips_at);
    if (stake != nullptr && stake->up() && dot(stake->center() - center(), way) > 0) return upend();
    if (way.length() > runaway_tuning.charge_speed) return;
    lane_->release();
    play_sound(*this, "sounds/fights/den_pant.wav");
    panting_.start(runaway_tuning.pant_steps);
}

// It keeps within the box that holds its track.
void RunawayDen::paw_the_ground() {
    const Vec2 her = Place::of(scene()).hero().center();
    const Vec2 past = her + (her - center()).normalized() * runaway_tuning.overshoot;
    const auto [west, east] = std::ranges::minmax(track_, {}, &Vec2::x);
    const auto [north, south] = std::ranges::minmax(track_, {}, &Vec2::y);
    charge_end_ = {std::clamp(past.x, west.x, east.x), std::clamp(past.y, north.y, south.y)};
    const int run_steps = static_cast<int>(distance(center(), charge_end_) / runaway_tuning.charge_speed);
    lane_ = scene().spawn<Warning>(WarningOptions{Zone::lane(center(), charge_end_, runaway_tuning.lane),
                                                  runaway_tuning.paw_steps, run_steps + 10, 0, this});
    play_sound(*this, "sounds/fights/den_paw.wav");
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
    if (scene().nearest<Enemy>(center(), "enemy", Siege::yard) != nullptr) steps_alone_ = 0;
    if (++steps_alone_ < runaway_tuning.goblin_steps) return;
    steps_alone_ = 0;
    scene().spawn<Goblin>(center()).hunt(Place::of(scene()).hero());
    Effects::of(scene()).show("sprites/dust_puff.json", center());
}

Outcome RunawayDen::take(const Blow& blow) {
    if (life_.dead() || blow.kind == Blow::Kind::brush) return Outcome::ignored;
    if (!upended()) {
        if (blow.kind == Blow::Kind::pound && panting()) upend();
        if (hop_.ready()) hop_.start(runaway_tuning.hop_steps);
        siege_.react("laugh");
        return Outcome::ignored;
    }
    if (blow.kind == Blow::Kind::pound) return Outcome::ignored;
    if (blow.kind != Blow::Kind::hurl && blow.kind != Blow::Kind::blast) return Outcome::blocked;
    Effects::of(scene()).flash(sprite());
    upended_.start(0);
    hop_.start(runaway_tuning.hop_steps);
    play_sound(*this, "sounds/fights/den_hit.wav");
    if (life_.hurt(1).fatal) collapse();
    siege_.note_hit();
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
}

}  // namespace isle
