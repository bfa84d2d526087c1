// What Big Gurt does, a state at a time.
#include <algorithm>
#include <butai/kit/effects.hpp>

#include "pound/shock.hpp"
#include "pound/stake.hpp"
#include "terrain/terrain.hpp"
#include "wood/armored_den.hpp"
#include "wood/gurt.hpp"
#include "wood/lob.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    int stalk_steps = 20;
    float stalk_speed = 0.9F;
    float run_up_speed = 3.6F;
    int run_up_steps = 80;
    int wind_up_steps = 42;
    float charge_speed = 6.5F;
    float lane = 68;
    float stake_reach = 44;  ///< So near a stake, he has run into it.
    int teeter_steps = 210;
    int upended_steps = 330;
    int leap_steps = 52;
    int crouch_steps = 12;  ///< The first of those.
    float leap_height = 90;
    float flop_radius = 60;
    int perch_steps = 420;
    int heave_steps = 18;  ///< From reaching into his pot to the throw, and as long again after it.
    int between_lobs = 90;
    int impact_steps = 18;  ///< Of a crash, a landing or a kick.
    int rise_steps = 30;
    int sulk_steps = 260;
    int reel_steps = 30;
    int tumble_steps = 24;
} gurt_tuning;

const LobOptions lobbed_by_gurt{"sprites/turnip.json", "sprites/mash.json", "sounds/turnip_mash.wav", 34, 44};

using GurtState = StateMachine<Gurt>::State;

bool in_thicket(const Gurt& gurt, Vec2 point) {
    return in_wall(gurt.scene(), point) && gurt.scene().nearest<Fixture>(point, {}, gurt_tuning.stake_reach) == nullptr;
}

}  // namespace

// A breath between attacks. With a `pose` he ends the last one in that, and else he walks.
struct Gurt::Stalk : GurtState {
    explicit Stalk(Name ending = {}) : pose(std::move(ending)) {}

    void update(Gurt& gurt, Step& /*step*/) override {
        if (!pose.empty()) gurt.play(pose);
        const Vec2 way = gurt.in_ring(gurt.hero().center()) - gurt.center();
        if (pose.empty() && way.length() > 2 * gurt_tuning.lane) gurt.move_by(way.limited(gurt_tuning.stalk_speed));
        if (steps() >= gurt_tuning.stalk_steps) gurt.go_on();
    }

    Name pose;
};

struct Gurt::Teeter : GurtState {
    void update(Gurt& gurt, Step& /*step*/) override {
        gurt.play(steps() < gurt_tuning.impact_steps ? Name("crash") : Name("teeter"));
        if (steps() >= gurt_tuning.teeter_steps) gurt.mind_.switch_to<Stalk>();
    }
};

// Along a lane through the hero, to the edge of the ring or the first upright stake. Shut in, he spins along it.
struct Gurt::Charge : GurtState {
    void enter(Gurt& gurt) override {
        const Vec2 apart = gurt.hero().center() - gurt.center();
        const Vec2 way = (apart == Vec2{} ? Vec2{0, 1} : apart.normalized()) * gurt_tuning.charge_speed;
        const Rect ring = gurt.ring_.grown(gurt_tuning.charge_speed);
        end = gurt.in_ring(gurt.center());
        for (; ring.contains(end + way) && !stake && !in_thicket(gurt, end + way); end += way, ++run_steps) {
            Stake* near = gurt.scene().nearest<Stake>(end + way, {}, gurt_tuning.stake_reach);
            if (near != nullptr && near->up() && dot(near->center() - end, way) > 0) stake = near;
        }
        gurt.warn(Zone::lane(gurt.center(), end + way * 5, gurt_tuning.lane), gurt_tuning.wind_up_steps, run_steps + 1);
        play_sound(gurt, "sounds/fights/gurt_wind_up.wav");
    }

    void update(Gurt& gurt, Step& /*step*/) override {
        const bool spinning = gurt.phase() == Phase::shut_in;
        const bool winding_up = steps() < gurt_tuning.wind_up_steps;
        gurt.play(spinning ? (winding_up ? "rattle" : "spin") : (winding_up ? "wind_up" : "charge"));
        if (winding_up) return;
        if (steps() == gurt_tuning.wind_up_steps) play_sound(gurt, "sounds/gurt_bellow.wav");
        gurt.go_to(gurt.center() + (end - gurt.center()).limited(gurt_tuning.charge_speed));
        if (steps() % 5 == 0) Effects::of(gurt.scene()).show("sprites/dust_puff.json", gurt.center());
        if (distance(gurt.hero().center(), gurt.center()) < gurt_tuning.lane / 2) gurt.hero().hurt(1, gurt);
        if (steps() < gurt_tuning.wind_up_steps + run_steps) return;

        const bool crashed = stake && stake->up();
        if (crashed) {
            stake->drive();
            play_sound(gurt, "sounds/cauldron.wav");
            Effects::of(gurt.scene()).shake(5, 16);
        }
        if (spinning) return gurt.go_on();
        crashed ? gurt.mind_.switch_to<Teeter>() : gurt.mind_.switch_to<Stalk>("skid");
    }

    Vec2 end;
    int run_steps = 0;
    Handle<Stake> stake;
};

// Back to the middle of the ring, which gives her time to put a stake between them.
struct Gurt::RunUp : GurtState {
    void update(Gurt& gurt, Step& /*step*/) override {
        const Vec2 way = gurt.ring_.center() - gurt.center();
        gurt.play("run_up");
        gurt.move_by(way.limited(gurt_tuning.run_up_speed));
        if (way.length() < gurt_tuning.run_up_speed || steps() >= gurt_tuning.run_up_steps)
            gurt.mind_.switch_to<Charge>();
    }
};

struct Gurt::Perch : GurtState {
    void enter(Gurt& gurt) override { gurt.let_out_urchin(); }
    void update(Gurt& gurt, Step& /*step*/) override {
        const int turn = steps() % gurt_tuning.between_lobs;
        const int throw_at = gurt_tuning.impact_steps + gurt_tuning.heave_steps;
        const bool throwing = turn >= gurt_tuning.impact_steps && turn < throw_at + gurt_tuning.heave_steps;
        gurt.play(steps() < gurt_tuning.impact_steps ? "land" : throwing ? "throw" : "jeer");
        if (steps() >= gurt_tuning.perch_steps) return gurt.go_on();
        if (turn == throw_at) gurt.scene().spawn<Lob>(gurt, gurt.hero().center(), lobbed_by_gurt);
    }
};

// Onto a sunk stake to perch there, or else onto the hero.
struct Gurt::Leap : GurtState {
    explicit Leap(Stake* target) : perch(target) {}

    void enter(Gurt& gurt) override {
        start = gurt.center();
        end = perch ? perch->center() : gurt.in_ring(gurt.hero().center());
        gurt.warn(Zone::disc(end, gurt_tuning.flop_radius), gurt_tuning.leap_steps, 6, 1);
        play_sound(gurt, "sounds/fights/gurt_jump.wav");
        gurt.set_hittable(false);
    }

    void update(Gurt& gurt, Step& /*step*/) override {
        const int flown = steps() - gurt_tuning.crouch_steps;
        const int flight = gurt_tuning.leap_steps - gurt_tuning.crouch_steps;
        if (flown < 0) return gurt.play("crouch");
        if (flown == 0) Effects::of(gurt.scene()).show("sprites/thud.json", start);
        gurt.play(2 * flown < flight ? Name("leap") : Name("plummet"));
        gurt.go_to(lerp(start, end, static_cast<float>(flown) / flight));
        gurt.height_ = hop(flown, flight, gurt_tuning.leap_height);
        if (steps() < gurt_tuning.leap_steps) return;
        play_sound(gurt, "sounds/fights/gurt_flop.wav");
        Effects::of(gurt.scene()).shake(6, 16);
        for (const float side : {-36.0F, 36.0F})
            Effects::of(gurt.scene()).show("sprites/thud.json", end + Vec2{side, 6});
        send_shock(gurt, {end, gurt_tuning.flop_radius});
        perch && !perch->up() ? gurt.mind_.switch_to<Perch>() : gurt.mind_.switch_to<Stalk>("land");
    }

    void exit(Gurt& gurt) override {
        gurt.height_ = 0;
        gurt.set_hittable(true);
    }

    Handle<Stake> perch;
    Vec2 start;
    Vec2 end;
};

struct Gurt::Sulk : GurtState {
    void update(Gurt& gurt, Step& /*step*/) override {
        if (kick_puffers_back(gurt)) {
            kick_ends = steps() + gurt_tuning.impact_steps;
        }
        gurt.play(steps() < kick_ends ? Name("kick") : Name("sulk"));
        if (steps() >= gurt_tuning.sulk_steps) gurt.go_on();
    }

    int kick_ends = 0;
};

struct Gurt::Upended : GurtState {
    void update(Gurt& gurt, Step& /*step*/) override {
        const bool rising = steps() > gurt_tuning.upended_steps - gurt_tuning.rise_steps;
        gurt.play(steps() < gurt_tuning.tumble_steps ? "tumble" : rising ? "get_up" : "upended");
        gurt.height_ = hop(std::min(steps(), gurt_tuning.tumble_steps), gurt_tuning.tumble_steps, 48);
        if (steps() >= gurt_tuning.upended_steps) gurt.mind_.switch_to<Stalk>();
    }
};

struct Gurt::Reel : GurtState {
    void update(Gurt& gurt, Step& /*step*/) override {
        gurt.play(steps() < gurt_tuning.reel_steps ? Name("reel") : Name("whistle"));
        if (steps() < gurt_tuning.reel_steps + gurt_tuning.heave_steps) return;
        gurt.call_a_lad();
        gurt.go_on();
    }
};

bool Gurt::teetering() const { return mind_.in<Teeter>(); }
bool Gurt::upended() const { return mind_.in<Upended>(); }
bool Gurt::perched() const { return mind_.in<Perch>(); }
bool Gurt::sulking() const { return mind_.in<Sulk>(); }

void Gurt::upend() {
    Lob::call_off(scene());
    if (warning_) warning_->release();
    mind_.switch_to<Upended>();
}

void Gurt::reel() {
    if (warning_) warning_->release();
    mind_.switch_to<Reel>();
}

// The first hit of a phase puts one more attack before his opening.
void Gurt::go_on() {
    const int attacks = std::min(life_.hits(), 1) + (phase() == Phase::shut_in ? 1 : 0);
    const bool opening = moves_made_++ >= attacks;
    if (opening) moves_made_ = 0;
    if (phase() == Phase::shut_in) return opening ? mind_.switch_to<Sulk>() : mind_.switch_to<Charge>();
    if (!opening) return mind_.switch_to<Leap>(nullptr);
    if (phase() == Phase::charging) return mind_.switch_to<RunUp>();

    Stake* furthest = nullptr;
    const auto away = [this](const Stake* stake) { return distance(stake->center(), hero().center()); };
    for (Stake& stake : scene().all<Stake>()) {
        if (stake.up() || !ring_.contains(stake.center())) continue;
        if (furthest == nullptr || away(&stake) > away(furthest)) furthest = &stake;
    }
    mind_.switch_to<Leap>(furthest);
}

}  // namespace isle
