// How Old Bellback moves and attacks.
#include <butai/collision/overlaps.hpp>
#include <butai/scene/scene.hpp>
#include <butai/scene/step.hpp>

#include "boss/bellback.hpp"
#include "boss/falling_stone.hpp"
#include "boss/tuning.hpp"
#include "combat/effects.hpp"
#include "hero/hero.hpp"
#include "world/terrain.hpp"

namespace isle {

namespace {

using Move = StateMachine<Bellback>::State;

const Temper& temper_of(const Bellback& boss) {
    return bellback_tuning.tempers.at(static_cast<std::size_t>(boss.phase()));
}

bool in_view(const Bellback& boss) { return boss.scene().scroller().view().contains(boss.center()); }

}  // namespace

struct Bellback::WindUp : Move {
    explicit WindUp(int count) : charges(count) {}
    void enter(Bellback& boss) override {
        boss.face_toward(boss.hero().center());
        boss.reset_pose();
        boss.play("wind_up");
        play_sound(boss, "sounds/crab_snap.wav");
    }
    void update(Bellback& boss, Step& step) override;
    void exit(Bellback& boss) override { boss.lane_ = 0; }
    int charges;
};

struct Bellback::Charge : Move {
    explicit Charge(int count) : charges(count) {}
    void enter(Bellback& boss) override { play_sound(boss, "sounds/boss_charge.wav"); }
    void update(Bellback& boss, Step& /*step*/) override {
        const Temper& temper = temper_of(boss);
        const bool hit = overlaps(boss.bounds().grown(2), boss.hero().bounds());
        if (hit) boss.hero().hurt(temper.damage, boss);
        const bool stopped = steps() > 0 && dot(boss.movement(), boss.facing()) < temper.charge_speed * 0.8F;
        if (!hit && !stopped && temper.charge_speed * static_cast<float>(steps()) < bellback_tuning.charge_length) {
            if (steps() % 5 == 0)
                Effects::of(boss.scene()).show("sprites/dust_puff.json", boss.center() - boss.facing() * 50);
            boss.play("charge");
            return boss.move_by(boss.facing() * temper.charge_speed);
        }
        if (charges > 1 && !hit) return boss.mind_.switch_to<WindUp>(charges - 1);
        boss.crash();
    }
    int charges;
};

// He has chosen his line by now, and shows it on the floor.
void Bellback::WindUp::update(Bellback& boss, Step& /*step*/) {
    boss.lane_ = static_cast<float>(steps() + 1) / static_cast<float>(bellback_tuning.wind_up_steps);
    if (boss.lane_ < 1) return;
    in_view(boss) ? boss.mind_.switch_to<Charge>(charges) : boss.prowl();
}

// He sidles round her at a distance, toward the middle of the lair.
struct Bellback::Prowl : Move {
    void update(Bellback& boss, Step& /*step*/) override {
        const Temper& temper = temper_of(boss);
        if (steps() >= temper.prowl_steps && in_view(boss)) return boss.mind_.switch_to<WindUp>(temper.charges);
        const Vec2 away = boss.center() - boss.hero().center();
        const Vec2 spot =
            boss.hero().center() + (boss.home_ - boss.hero().center() + away).normalized() * bellback_tuning.keeps_away;
        if (distance(spot, boss.center()) > 4) boss.walk(spot - boss.center());
    }
};

struct Bellback::Dazed : Move {
    explicit Dazed(int count) : length(count) {}
    void enter(Bellback& boss) override { boss.reset_pose(); }
    void update(Bellback& boss, Step& /*step*/) override {
        boss.play("stunned");
        if (steps() >= length) boss.prowl();
    }
    int length;
};

struct Bellback::Reel : Move {
    explicit Reel(Vec2 direction) : velocity(direction * bellback_tuning.reel_speed) {}
    void enter(Bellback& boss) override { boss.play("hurt"); }
    void update(Bellback& boss, Step& /*step*/) override {
        boss.move_by(velocity *= 0.9F);
        // Stars mean that he can be hooked, so a tug shows none.
        if (boss.phase() != Phase::drag) boss.play("stunned");
        if (steps() < bellback_tuning.reel_steps) return;
        // He answers every hit.
        in_view(boss) ? boss.mind_.switch_to<WindUp>(temper_of(boss).charges) : boss.prowl();
    }
    Vec2 velocity;
};

void Bellback::prowl() { mind_.switch_to<Prowl>(); }

void Bellback::daze(int steps) { mind_.switch_to<Dazed>(steps); }

void Bellback::reel(Vec2 direction) { mind_.switch_to<Reel>(direction); }

bool Bellback::charging() const { return mind_.in<WindUp>() || mind_.in<Charge>(); }

bool Bellback::dazed() const { return mind_.in<Dazed>(); }

bool Bellback::reeling() const { return mind_.in<Reel>(); }

void Bellback::crash() {
    const Temper& temper = temper_of(*this);
    play_sound(*this, "sounds/den_break.wav");
    Effects::of(scene()).shake(5, 24);
    // The first stone is for where she stands.
    for (int stone = 0; stone < temper.stones; ++stone) {
        const Vec2 at =
            hero().center() + scene().random().direction() * (stone == 0 ? 0 : bellback_tuning.stone_scatter);
        if (!in_wall(scene(), at) && scene().scroller().view().contains(at)) scene().spawn<FallingStone>(at);
    }
    daze(temper.dazed_steps);
}

}  // namespace isle
