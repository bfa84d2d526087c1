// How the scripted player breaks the three dens, and beats Big Gurt.
#include <string>
#include <utility>

#include "anchor/anchor.hpp"
#include "drop_skills.hpp"
#include "enemies/puffer.hpp"
#include "enemies/urchin.hpp"
#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"
#include "wood/armored_den.hpp"
#include "wood/gurt.hpp"
#include "wood/lurker.hpp"
#include "wood/runaway_den.hpp"
#include "wood_skills.hpp"

namespace isle {

namespace {

constexpr float across_a_yard = 520;
constexpr int fuse_to_hurl_at = 85;

template <class T>
const T* held_as(Adventurer& mina) {
    const Actor* held = mina.anchor().held();
    return held != nullptr ? held->as<T>() : nullptr;
}

// The nearest `T` that is in this yard, and `wanted`.
template <class T, class Wanted>
const T* nearest_in_yard(Adventurer& mina, const Actor& middle, Wanted wanted) {
    const T* best = nullptr;
    for (const T& it : mina.place().all<T>()) {
        if (distance(it.center(), middle.center()) > across_a_yard || !wanted(it)) continue;
        if (best == nullptr || mina.distance_to(it) < mina.distance_to(*best)) best = &it;
    }
    return best;
}

// For one step: flips an urchin, hooks it, or hurls it.
void pelt_with_urchins(Adventurer& mina, const Actor& target) {
    if (mina.evade()) return;
    if (held_as<Urchin>(mina) != nullptr) return mina.hurl_at(&target);
    const auto* urchin = nearest_in_yard<Urchin>(mina, target, [](const Urchin& it) { return it.hittable(); });
    if (urchin != nullptr && mina.anchor().held() == nullptr && mina.can_hook(*urchin)) return mina.throw_at(*urchin);
    if (mina.defend() || urchin == nullptr) return;
    urchin->flipped() ? mina.head_for(*urchin) : drop_by(mina, *urchin);
}

// For one step: takes a puffer from a tub, keeps it until it is too hot to be kicked back, or hurls it.
void pelt_with_puffers(Adventurer& mina, const Actor& target) {
    if (const auto* puffer = held_as<Puffer>(mina)) {
        const bool due = puffer->fuse() <= fuse_to_hurl_at;
        if (due && mina.in_reach(target, 270)) return mina.aim_at(target);
        if (puffer->fuse() < 30) return mina.press("anchor");
        if (mina.evade()) return;
        return mina.in_reach(target, 240) ? mina.whirl() : mina.head_for(target);
    }
    if (mina.defend()) return;
    const auto full = [](const PufferTub& tub) { return answer_of(tub, {0, -1}) == Answer::light; };
    const auto lit = [](const Puffer& it) { return it.lit(); };
    const auto in_sight = [&](const PufferTub& tub) {
        return full(tub) && distance(tub.center(), target.center()) < 460;
    };
    if (nearest_in_yard<Puffer>(mina, target, lit) != nullptr) return;
    if (const auto* tub = nearest_in_yard<PufferTub>(mina, target, in_sight)) mina.throw_at(*tub);
}

// For something too broad to get near the middle of.
void drop_near(Adventurer& mina, const Actor& target) {
    const auto& pound = *mina.place().first<GroundPound>();
    if (mina.anchor().held() != nullptr) return mina.hurl_at(nullptr);
    if (!pound.under_way()) pound.would_reach(target) ? mina.press("drop") : mina.head_for(target);
}

const Stake* upright_stake(Adventurer& mina, const Rect& ring) {
    return nearest_in_yard<Stake>(mina, mina.hero(),
                                  [&](const Stake& it) { return it.up() && ring.contains(it.center()); });
}

void lure_onto_a_stake(Adventurer& mina, const Gurt& gurt, const Rect& ring) {
    const Stake* stake = upright_stake(mina, ring);
    if (stake == nullptr) return;
    const Vec2 behind = stake->center() + (stake->center() - gurt.center()).normalized() * 48;
    if (distance(mina.hero().center(), behind) > 8) mina.head_for(behind);
}

// For one step: sees to the lad whom he has called. False if there is none.
bool fight_his_lad(Adventurer& mina, const Rect& ring) {
    const auto here = [&](const Goblin& it) { return it.hittable() && ring.grown(40).contains(it.center()); };
    const auto* lad = nearest_in_yard<Goblin>(mina, mina.hero(), here);
    if (lad != nullptr) mina.attack(*lad);
    return lad != nullptr;
}

void answer_gurt(Adventurer& mina, const Gurt& gurt, const Rect& ring) {
    if (gurt.phase() == Gurt::Phase::shut_in) {
        const bool armed = held_as<Puffer>(mina) != nullptr;
        const bool crowded = mina.distance_to(gurt) < Puffer::blast_radius + 30;
        if (armed || (gurt.sulking() && !crowded)) return pelt_with_puffers(mina, gurt);
        const Vec2 far_side = ring.center() + Vec2{gurt.center().x < ring.center().x ? 90.0F : -90.0F, 0};
        if (!mina.defend() && !fight_his_lad(mina, ring) && crowded) mina.head_for(far_side);
    } else if (gurt.upended() && gurt.phase() == Gurt::Phase::perching) {
        pelt_with_urchins(mina, gurt);
    } else if (gurt.upended()) {
        if (!mina.evade()) mina.pelt(gurt, "rock");
    } else if (gurt.teetering()) {
        if (!mina.evade()) drop_by(mina, gurt);
    } else if (gurt.phase() == Gurt::Phase::charging) {
        if (!mina.defend() && !fight_his_lad(mina, ring)) lure_onto_a_stake(mina, gurt, ring);
    } else if (const Stake* stake = upright_stake(mina, ring); stake != nullptr && gurt.perched()) {
        if (!mina.evade()) drop_by(mina, *stake);
    } else if (!mina.defend()) {
        fight_his_lad(mina, ring);
    }
}

}  // namespace

void tear_padded_den(Adventurer& mina, std::string_view den) {
    const auto& target = *mina.actor(den).as<PaddedDen>();
    const auto act = [&] {
        if (target.life().dead()) return;
        const bool covered = target.life().value() == 1 && !target.bare();
        if (!covered || held_as<Urchin>(mina) == nullptr) return pelt_with_urchins(mina, target);
        if (!mina.evade()) mina.whirl();
    };
    mina.pursue("tear " + std::string(den), [&] { return mina.holds(std::string(den)); }, act);
}

void trip_runaway_den(Adventurer& mina, std::string_view den, std::string_view red, std::string_view blue) {
    const auto& runner = *mina.actor(den).as<RunawayDen>();
    const auto& pound = *mina.place().first<GroundPound>();
    Vec2 last_seen = runner.center();
    const auto act = [&] {
        const Vec2 pace = runner.center() - std::exchange(last_seen, runner.center());
        if (runner.upended()) {
            if (!mina.evade()) mina.pelt(runner, "rock");
            return;
        }
        if (runner.life().dead()) return;
        if (runner.life().value() == 1) {
            if (!runner.panting()) mina.defend();
            if (runner.panting() && !mina.evade()) drop_near(mina, runner);
            return;
        }
        const bool red_is_up = mina.actor(red).as<Stake>()->up();
        const Actor& lever = mina.actor(red_is_up ? red : blue);
        const Actor& trap = mina.actor(red_is_up ? blue : red);
        const bool ready = mina.distance_to(lever) < pound.radius() - 10;
        const bool due =
            distance(runner.center() + pace * static_cast<float>(pound.tuning.leap_steps), trap.center()) < 24;
        if (ready && due && mina.anchor().held() == nullptr) return drop_by(mina, lever);
        if (!mina.defend() && !ready) mina.head_for(lever);
    };
    mina.pursue("trip " + std::string(den), [&] { return mina.holds(std::string(den)); }, act);
}

void blast_iron_den(Adventurer& mina, std::string_view den) {
    const auto& target = *mina.actor(den).as<IronDen>();
    const auto act = [&] {
        if (target.life().dead()) return;
        if (!target.battened() || held_as<Puffer>(mina) != nullptr) return pelt_with_puffers(mina, target);
        if (!mina.defend()) drop_near(mina, target);
    };
    mina.pursue("blast " + std::string(den), [&] { return mina.holds(std::string(den)); }, act);
}

void flush_out(Adventurer& mina, const std::string& condition, std::string_view yard) {
    const auto act = [&] {
        const auto wanted = [&](const Enemy& it) {
            return !it.life().dead() && (it.group().flag == condition || it.group().signal.starts_with(condition));
        };
        const auto* enemy = nearest_in_yard<Enemy>(mina, mina.hero(), wanted);
        if (mina.defend() || enemy == nullptr) return;
        const auto* lurker = enemy->as<Lurker>();
        lurker != nullptr && lurker->hidden() ? drop_by(mina, *lurker) : mina.attack(*enemy);
    };
    const Rect area = mina.place().object(yard).bounds().grown(64);
    mina.pursue(
        "flush out " + condition, [&] { return mina.holds(condition) || !area.contains(mina.hero().center()); }, act);
}

void beat_gurt(Adventurer& mina) {
    if (mina.holds("gurt_beaten")) return;
    const auto& gurt = *mina.actor("gurt").as<Gurt>();
    const Rect ring = mina.place().object("gurt").bounds();
    const auto act = [&] { mina.holds("gurt_fight") ? answer_gurt(mina, gurt, ring) : mina.head_for(ring.center()); };
    mina.pursue("topple gurt", [&] { return mina.holds("gurt_dented"); }, act);
    mina.pursue("unseat gurt", [&] { return mina.holds("gurt_shut_in"); }, act);
    mina.pursue("beat gurt", [&] { return mina.holds("gurt_beaten"); }, act);
}

}  // namespace isle
