// What the captain does, state by state.
#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/kit/effects.hpp>
#include <utility>

#include "pirates/captain.hpp"
#include "pirates/duck.hpp"
#include "pirates/round_shot.hpp"
#include "pirates/tuning.hpp"
#include "pirates/weak_throws.hpp"
#include "world/boss_bar.hpp"
#include "world/place.hpp"

namespace isle {

using CaptainState = StateMachine<Captain>::State;

/// He sails after her along the shore, and fires until his tub is swamped.
struct Captain::Volley : CaptainState {
    void update(Captain& captain, Step& step) override;
    int fired = 0;
    Vec2 row;  // The middle of a barrage.
    int last_shot = -captain_tuning.recoil_steps;
    int next_shot = captain_tuning.first_shot;
};

/// He winds up a fan of clockwork ducks.
struct Captain::Ducks : CaptainState {
    void enter(Captain& captain) override;
    void update(Captain& captain, Step& step) override;
};

/// His back is turned as he bails, and the tub's ring shows.
struct Captain::Bail : CaptainState {
    void update(Captain& captain, Step& step) override;
    int bailed = 0;
};

struct Captain::Dazed : CaptainState {
    void update(Captain& captain, Step& /*step*/) override {
        captain.play("dazed");
        if (steps() >= captain_tuning.dazed_steps) captain.recover();
    }
};

/// He rows back out.
struct Captain::ShoveOff : CaptainState {
    void update(Captain& captain, Step& step) override;
};

/// His tub fills, tips and goes down, with him saluting.
struct Captain::Sink : CaptainState {
    void update(Captain& captain, Step& step) override;
};

/// He wades ashore, and shakes himself dry.
struct Captain::Wade : CaptainState {
    void update(Captain& captain, Step& step) override;
    int shaken = 0;
};

struct Captain::Stalk : CaptainState {
    void update(Captain& captain, Step& step) override;
};

/// He swings his anchor round himself.
struct Captain::Whirl : CaptainState {
    void update(Captain& captain, Step& step) override;
};

/// He throws it down a lane, and it sticks.
struct Captain::Cast : CaptainState {
    explicit Cast(Vec2 to) : end(to) {}
    void update(Captain& captain, Step& step) override;
    Vec2 end;
};

/// He heaves at it, and the ring on his belt shows.
struct Captain::Tug : CaptainState {
    void update(Captain& captain, Step& /*step*/) override {
        captain.play(captain.hauled_.ready() ? Name("tug") : Name("hauled"));
        if (steps() >= captain_tuning.tug_steps && captain.hauled_.ready()) captain.recover();
    }
};

bool Captain::dazed() const { return mind_.in<Dazed>(); }

bool Captain::leaving_tub() const { return mind_.in<Sink>() || mind_.in<Wade>(); }

bool Captain::shows_ring() const { return mind_.in<Bail>() || mind_.in<Tug>(); }

void Captain::begin() {
    begun_ = true;
    mind_weak_throws(*this);
    scene().spawn<BossBar>(*this, BossBarOptions{.name = "speaker.Captain", .life = [this] { return life(); }});
    recover();
}

void Captain::recover() {
    anchor_.reset();
    hauled_steps_ = 0;
    if (phase() < Phase::afoot) return mind_.switch_to<ShoveOff>();
    if (std::exchange(in_tub_, false)) return mind_.switch_to<Sink>();
    ashore_ ? mind_.switch_to<Stalk>() : mind_.switch_to<Wade>();
}

void Captain::swamp() {
    Effects::of(scene()).show("sprites/suds.json", center() + waist_height);
    Effects::of(scene()).show("sprites/splash.json", center());
    play_sound(*this, "sounds/splash.wav");
    mind_.switch_to<Bail>();
}

void Captain::topple() {
    Effects::of(scene()).shake(5, 16);
    Effects::of(scene()).show("sprites/dust_puff.json", center());
    play_sound(*this, "sounds/fights/captain_topple.wav");
    mind_.switch_to<Dazed>();
    if (in_tub_) return;
    // A ball rolls out of his coat, so that she has something to hurl while he is down.
    const Vec2 toward = (hero().center() - center()).normalized();
    const Vec2 beside = hero().center() + toward.perpendicular() * 28;
    const bool clear = ground_at(scene(), beside, 12) == Ground::firm && !in_wall(scene(), beside);
    scene().spawn<RoundShot>(center(), clear ? beside : hero().center() - toward * 20, nullptr,
                             RoundShot::Launch::dropped);
}

void Captain::ShoveOff::update(Captain& captain, Step& /*step*/) {
    const Vec2 way{0, captain.station_.y - captain.center().y};
    captain.move_by(way.limited(captain_tuning.tub_speed));
    if (steps() > 20) captain.play("paddle");
    if (way.length() >= 1) return;
    captain.phase() == Phase::cross ? captain.mind_.switch_to<Ducks>() : captain.mind_.switch_to<Volley>();
}

void Captain::Ducks::enter(Captain& captain) {
    const int count = captain.life_.hits() == 0 ? 3 : 5;
    const Vec2 toward = (captain.hero().center() - captain.center()).normalized();
    for (int duck = 0; duck < count; ++duck) {
        const int place = duck - count / 2;
        const Vec2 way = toward.rotated(static_cast<float>(place) * captain_tuning.duck_spread);
        captain.scene().spawn<Duck>(captain.center() + way * 48, captain.center() + way * captain_tuning.duck_range,
                                    captain_tuning.duck_steps + duck * captain_tuning.steps_a_duck);
    }
}

void Captain::Ducks::update(Captain& captain, Step& /*step*/) {
    captain.play(steps() < captain_tuning.duck_steps ? Name("wind_duck") : Name("gloat"));
    if (steps() >= captain_tuning.duck_steps + 3 * captain_tuning.steps_a_duck) captain.mind_.switch_to<Volley>();
}

void Captain::Sink::update(Captain& captain, Step& /*step*/) {
    if (steps() == 0) {
        captain.reset_pose();
        play_sound(captain, "sounds/fights/captain_wreck.wav");
    }
    captain.play("sink");
    captain.move_by(Vec2{0, captain.station_.y - captain.center().y}.limited(captain_tuning.tub_speed));
    if (steps() % 30 == 0) play_sound(captain, steps() < 90 ? Name("sounds/plunk.wav") : Name("sounds/splash.wav"));
    if (steps() < captain_tuning.sink_steps) return;
    Effects::of(captain.scene()).show("sprites/suds.json", captain.center() + waist_height);
    captain.mind_.switch_to<Wade>();
}

void Captain::Wade::update(Captain& captain, Step& /*step*/) {
    if (ground_at(captain.scene(), captain.center(), 28) != Ground::firm) {
        captain.walk_toward(captain.station_ + Vec2{0, captain_tuning.beam});
        if (ground_at(captain.scene(), captain.center()) != Ground::firm) captain.play("wade");
        return;
    }
    captain.play("shake_dry");
    captain.set_shadow(1);
    if (++shaken < captain_tuning.shake_steps) return;
    captain.stop_passing("water");
    captain.ashore_ = true;
    captain.recover();
}

void Captain::Volley::update(Captain& captain, Step& step) {
    const Vec2 her = captain.hero().center();
    const float abreast =
        std::clamp(her.x, captain.station_.x - captain_tuning.beam, captain.station_.x + captain_tuning.beam);
    captain.move_by(Vec2{abreast - captain.center().x, 0}.limited(captain_tuning.tub_speed));
    const bool recoils = steps() < last_shot + captain_tuning.recoil_steps;
    const bool aims = steps() >= next_shot - captain_tuning.aim_steps;
    const bool between_volleys = next_shot - last_shot == captain_tuning.reload_steps;
    captain.play(recoils ? Name("fire") : aims || !between_volleys ? Name("aim") : Name("reload"));
    const bool cross = captain.phase() == Phase::cross;
    if (cross && between_volleys && !recoils) return captain.mind_.switch_to<Ducks>();
    if (steps() < next_shot) return;
    last_shot = steps();
    // Once he has been beached, he lays a quick row of shots across her.
    const bool barrage = !cross && captain.life_.hits() > 0;
    const int shots = captain_tuning.shots + (barrage ? 2 : 0);
    const int pause = barrage ? captain_tuning.barrage_steps : captain_tuning.steps_a_shot;
    next_shot += (fired + 1) % shots == 0 ? captain_tuning.reload_steps : pause;
    if (barrage) {
        if (fired % shots == 0) row = her;
        const int place = fired++ % shots - shots / 2;
        captain.scene().spawn<RoundShot>(captain.center(),
                                         row + Vec2{static_cast<float>(place) * captain_tuning.barrage_gap, 0});
        return;
    }

    const Vec2 off = Vec2::from_angle(step.random().uniform(0.0F, 2 * math::pi)) * captain_tuning.scatter;
    captain.scene().spawn<RoundShot>(captain.center(), fired++ % 2 == 0 ? her : her + off);
}

void Captain::Bail::update(Captain& captain, Step& /*step*/) {
    captain.play(captain.warning_          ? (captain.warning_->steps_left() > 0 ? Name("aim") : Name("fire"))
                 : captain.hauled_.ready() ? Name("bail")
                                           : Name("hauled"));
    if (captain.warning_ && captain.warning_->steps_left() == 1) {
        play_sound(captain, "sounds/cannon.wav");
        for (int puff = 1; puff <= 5; ++puff) {
            const Vec2 lane = (captain.warning_->position() - captain.center()) * 2;
            Effects::of(captain.scene())
                .show("sprites/dust_puff.json", captain.center() + lane * static_cast<float>(puff) / 5);
        }
    }
    if (captain.hauled_.ready() && !captain.warning_ && ++bailed >= captain_tuning.bail_steps) captain.recover();
}

void Captain::Stalk::update(Captain& captain, Step& /*step*/) {
    const Vec2 way = captain.hero().center() - captain.center();
    const bool close = way.length() < captain_tuning.whirl_radius;
    if (!close) captain.walk_toward(captain.hero().center());
    if (steps() < captain_tuning.stalk_steps / (close ? 2 : 1) || way.length() > captain_tuning.cast_range) return;

    if (close) {
        captain.warn({.area = Zone::disc(captain.center(), captain_tuning.whirl_radius),
                      .steps = captain_tuning.whirl_steps,
                      .linger = captain_tuning.spin_steps,
                      .damage = captain_tuning.damage});
        return captain.mind_.switch_to<Whirl>();
    }
    const Vec2 far = captain.center() + way.normalized() * captain_tuning.cast_range;
    const Vec2 end = wall_between(captain.scene(), captain.center(), far).value_or(far);
    captain.warn({.area = Zone::lane(captain.center(), end, captain_tuning.lane_width),
                  .steps = captain_tuning.cast_steps,
                  .linger = captain_tuning.flight_steps,
                  .damage = captain_tuning.damage});
    captain.mind_.switch_to<Cast>(end);
}

void Captain::Whirl::update(Captain& captain, Step& /*step*/) {
    if (!captain.warning_) return captain.recover();
    const bool spinning = captain.warning_->steps_left() == 0;
    captain.play(spinning ? Name("swing") : Name("wind_up"));
    if (captain.warning_->steps_left() == 1) play_sound(captain, "sounds/fights/captain_whirl.wav");
    const float angle = static_cast<float>(steps()) * (spinning ? 0.42F : 0.16F);
    captain.anchor_ = captain.center() + Vec2::from_angle(angle) * (spinning ? captain_tuning.whirl_radius - 12 : 36);
}

void Captain::Cast::update(Captain& captain, Step& /*step*/) {
    const int flown = steps() - captain_tuning.cast_steps;
    captain.play(flown < 0 ? Name("wind_up") : Name("cast"));
    if (flown < 0) return;
    captain.anchor_ =
        lerp(captain.center(), end, static_cast<float>(flown) / static_cast<float>(captain_tuning.flight_steps));
    if (flown < captain_tuning.flight_steps) return;
    play_sound(captain, "sounds/fights/captain_anchor.wav");
    Effects::of(captain.scene()).show("sprites/dust_puff.json", end);
    captain.mind_.switch_to<Tug>();
}

}  // namespace isle
