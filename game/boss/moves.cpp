// What Old Bellback does between his attacks, and how he chooses the next.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <span>

#include "boss/bellback.hpp"
#include "boss/hatchling.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

using Move = StateMachine<Bellback>::State;

std::span<const Attack> routine_of(const Bellback& boss) {
    const Routine& routine = bellback_tuning.routines.at(static_cast<std::size_t>(boss.hits()));
    return {routine.begin(), std::ranges::find(routine, Attack::none)};
}

}  // namespace

// He sidles round her at a distance, toward the middle of the lair.
struct Bellback::Prowl : Move {
    void update(Bellback& boss, Step& /*step*/) override {
        if (boss.has_brood()) return boss.mind_.switch_to<Hide>();
        if (steps() >= boss.temper().prowl_steps && boss.in_view()) return boss.attack_once();
        const Vec2 her = boss.hero().center();
        const Vec2 spot =
            boss.in_range(her + (boss.home_ + boss.center() - her * 2).normalized() * bellback_tuning.keeps_away);
        if (distance(spot, boss.center()) > 4) boss.walk(spot - boss.center());
    }
};

struct Bellback::Hide : Move {
    void update(Bellback& boss, Step& /*step*/) override {
        boss.play("guard");
        if (!boss.has_brood()) return boss.daze();
        if (steps() >= 2 * boss.temper().prowl_steps && boss.in_view()) boss.attack_once();
    }
};

struct Bellback::Clamp : Move {
    void update(Bellback& boss, Step& /*step*/) override {
        const Warning* snap = boss.warning_.get();
        if (snap != nullptr) {
            boss.play(snap->steps_left() == 0 ? Name("slam") : Name("rattle"));
        } else {
            const bool rises = steps() > bellback_tuning.clamp_steps - bellback_tuning.duck_steps;
            boss.play(steps() < bellback_tuning.duck_steps ? Name("duck") : rises ? Name("rise") : Name("clamp"));
        }
        if (snap != nullptr) return;
        if (steps() >= bellback_tuning.clamp_steps) return boss.prowl();
        const Zone round = Zone::disc(boss.center(), bellback_tuning.snap_radius);
        if (boss.hits() == 0 || !round.covers(boss.hero().center(), 30)) return;
        boss.warning_ = boss.scene().spawn<Warning>(
            WarningOptions{.area = round, .steps = bellback_tuning.snap_steps, .damage = 1, .source = &boss});
    }
};

// He does not come round while the Winch has him.
struct Bellback::Dazed : Move {
    void update(Bellback& boss, Step& /*step*/) override {
        const bool jolted = steps() < bellback_tuning.duck_steps;
        const bool waking = idle > boss.temper().dazed_steps - bellback_tuning.waking_steps;
        if (boss.hauled()) {
            boss.play(boss.slack_steps_ > 0 ? Name("resist")
                      : boss.tugged_ < 0.6F ? Name("hauled")
                                            : Name("stretched"));
        } else {
            boss.play(jolted ? Name("jolt") : waking ? Name("waking") : Name("stunned"));
        }
        const Vec2 way = boss.hero().center() - boss.center();
        if (!boss.hauled()) {
            if (++idle >= boss.temper().dazed_steps) return boss.prowl();
            const bool crumbles = boss.hits() > 0 && boss.phase() != Phase::drag;
            if (crumbles && idle % bellback_tuning.crumble_steps == 0) boss.shake_down(boss.hero().center());
        } else if (boss.slack_steps_ == 0 && way.length() > bellback_tuning.nearest_haul) {
            boss.move_by(boss.in_range(boss.center() + way.limited(bellback_tuning.haul_speed)) - boss.center());
        }
    }
    int idle = 0;
};

struct Bellback::Reel : Move {
    explicit Reel(Vec2 direction) : velocity(direction * bellback_tuning.reel_speed) {}
    void enter(Bellback& boss) override { boss.play("hurt"); }
    void update(Bellback& boss, Step& /*step*/) override {
        velocity *= 0.9F;
        boss.move_by((boss.in_range(boss.center() + velocity) - boss.center()).limited(bellback_tuning.reel_speed));
        // Stars would say that he is open to another hit.
        boss.play("guard");
        if (steps() >= bellback_tuning.reel_steps) boss.go_on();
    }
    Vec2 velocity;
};

// With his routine, if any of it is left.
void Bellback::go_on() {
    const bool more = attacks_made_ < routine_of(*this).size();
    if (more && in_view()) return attack_once();
    attack_ = Attack::none;
    reset_pose();
    if (has_brood()) return mind_.switch_to<Hide>();
    more ? prowl() : rest();
}

// The Winch is first learned by itself, and only then after a Drop.
void Bellback::rest() {
    const bool open = bell_ || hits() == bellback_tuning.hits_a_phase;
    open ? daze() : mind_.switch_to<Clamp>();
}

// After the routine its attacks come again one by one, so an opening that she has missed is soon back.
void Bellback::attack_once() {
    const std::span<const Attack> routine = routine_of(*this);
    const bool repeated = attacks_made_ >= routine.size();
    const Attack next = routine[attacks_made_++ % routine.size()];
    begin(repeated && next == Attack::call ? Attack::charge : next);
}

void Bellback::prowl() {
    attack_ = Attack::none;
    mind_.switch_to<Prowl>();
}

void Bellback::daze() {
    attack_ = Attack::none;
    call_off();
    mind_.switch_to<Dazed>();
}

void Bellback::reel(Vec2 direction) {
    call_off();
    attack_ = Attack::none;
    attacks_made_ = 0;
    mind_.switch_to<Reel>(direction);
}

bool Bellback::clamped() const { return mind_.in<Clamp>(); }

bool Bellback::dazed() const { return mind_.in<Dazed>(); }

bool Bellback::reeling() const { return mind_.in<Reel>(); }

bool Bellback::has_brood() const { return scene().first<Hatchling>("enemy") != nullptr; }

Vec2 Bellback::in_range(Vec2 point) const {
    Rect range = bellback_tuning.range.moved(home_);
    if (bell_) range.height = bellback_tuning.bare_range;
    return {std::clamp(point.x, range.x, range.right()), std::clamp(point.y, range.y, range.bottom())};
}

bool Bellback::in_view() const { return scene().scroller().view().contains(center()); }

const Temper& Bellback::temper() const { return bellback_tuning.tempers.at(static_cast<std::size_t>(phase())); }

}  // namespace isle
