#include "house_skills.hpp"

#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <cmath>
#include <string>

#include "anchor/anchor.hpp"
#include "pit/arena.hpp"
#include "pit/swarmer.hpp"
#include "village/chimes.hpp"
#include "village/china.hpp"
#include "village/cogs.hpp"
#include "village/hen.hpp"

namespace isle {

namespace {

bool misses_the_china(Adventurer& mina, Vec2 from, Vec2 to) {
    return std::ranges::none_of(mina.place().all<China>(), [&](const China& china) {
        return overlaps(Segment{from, to}, Circle{china.center(), China::clearance + 5});
    });
}

const Swarmer* quarry_in(Arena& pit) {
    const Vec2 mina = pit.crew().hero(0)->center();
    const Swarmer* next = nullptr;
    float reach = 150;
    for (const Swarmer& it : pit.all<Swarmer>()) {
        if (!it.hittable() || distance(it.center(), mina) > reach) continue;
        next = &it;
        reach = distance(it.center(), mina);
    }
    return next;
}

// Hooks what comes near, and swings it round. The arena has its own controls: the button is held.
void swing_by_buttons(Adventurer& mina, Arena& pit) {
    const Hero& hero = *pit.crew().hero(0);
    const Anchor& anchor = *pit.crew().anchor(0);
    const Swarmer* next = quarry_in(pit);
    const Vec2 way = next != nullptr ? (next->center() - hero.center()).normalized() : Vec2{};
    const Vec2 chain = anchor.position() - hero.center();
    const Vec2 round = chain.normalized().perpendicular() + chain.normalized() * (70 - chain.length()) / 30;
    const bool busy = anchor.held() != nullptr || anchor.state() == Anchor::State::thrown;
    const bool lined_up =
        anchor.state() == Anchor::State::standby && dot(way, Vec2::from_angle(anchor.angle())) > 0.95F;
    const bool holds = busy || (lined_up && !mina.game().input().held("anchor"));
    mina.hands().carry_out(
        {.stick = anchor.held() != nullptr ? round.normalized() : way / 20, .button = holds ? Name("anchor") : Name()});
}

void swing_by_pointer(Rehearsal& play, Arena& pit) {
    const Anchor& anchor = *pit.crew().anchor(0);
    if (anchor.held() != nullptr) {
        play.point_at(pit.crew().hero(0)->center() + Vec2::from_angle(anchor.angle() + 1) * 100);
    } else if (const Swarmer* next = quarry_in(pit); next != nullptr && anchor.state() == Anchor::State::standby) {
        play.point_at(next->center());
        play.tap_button("mouse:left");
    }
    play.step();
}

}  // namespace

void basket_the_hens(Adventurer& mina, std::string_view basket, const std::string& flag) {
    const Actor& goal = mina.actor(basket);
    const Vec2 stand = goal.center() + Vec2{0, 22};
    const auto in_the_open = [&](const Actor& it) {
        const Hen* hen = it.as<Hen>();
        if (hen == nullptr || hen->nested() || !hen->hittable() || !mina.in_reach(it, 170)) return false;
        const Vec2 ahead = hen->center() + hen->movement() * 12;
        return misses_the_china(mina, stand, hen->center()) && misses_the_china(mina, stand, ahead);
    };
    mina.pursue(
        "basket the hens for " + flag, [&] { return mina.holds(flag); },
        [&] {
            if (mina.anchor().held() != nullptr) return mina.hurl_at(&goal);
            if (distance(mina.hero().center(), stand) > 8) return mina.head_for(stand);
            if (const Actor* hen = mina.nearest(in_the_open)) mina.throw_at(*hen);
        });
}

void ring_verse(Adventurer& mina, const std::string& flag, std::string_view stand, std::string_view last, int rung) {
    const Vec2 spot = mina.place().object(stand).position();
    const Actor& stone = mina.actor("ingot");
    bool swinging = false;
    mina.pursue(
        "ring " + flag, [&] { return mina.holds(flag); },
        [&] {
            const float away = distance(mina.hero().center(), spot);
            swinging = mina.anchor().held() != nullptr && away < (swinging ? 44.0F : 8.0F);
            if (mina.anchor().held() == nullptr) {
                if (stone.hittable()) mina.throw_at(stone);
                return;
            }
            if (!swinging) return mina.head_for(spot);
            const auto ringing = std::ranges::count_if(mina.place().all<Chime>(), &Chime::ringing);
            const bool in_line = rung > 0 || std::abs(mina.hero().center().y - spot.y) < 10;
            const bool ready = !last.empty() && in_line && ringing >= rung && mina.anchor().force() == Force::full;
            ready ? mina.aim_at(mina.actor(last)) : mina.whirl();
        });
}

void fit_cog(Adventurer& mina, std::string_view cog, std::string_view peg) {
    const auto& wheel = *mina.actor(cog).as<Cog>();
    const Actor& goal = mina.actor(peg);
    mina.pursue(
        "fit " + std::string(cog), [&] { return wheel.mounted() && distance(wheel.center(), goal.center()) < 1; },
        [&] {
            if (mina.anchor().held() == &wheel) return mina.hurl_at(&goal);
            if (wheel.hittable() || mina.anchor().held() != nullptr) mina.throw_at(wheel);
        });
}

void brave_the_pit(Adventurer& mina, int wave) {
    const auto pit = [&] { return dynamic_cast<Arena*>(&mina.game().scene()); };
    const Vec2 outside = mina.place().object("from_tide_pit").position();
    mina.pursue(
        "get to the Tide Pit", [&] { return distance(mina.hero().center(), outside) < 60; },
        [&] {
            if (!mina.defend()) mina.head_for(outside);
        });
    for (int steps = 0; pit() == nullptr; ++steps) {
        if (steps > 20 * steps_per_second) mina.fail("she is not let into the Tide Pit");
        const DialogueBox* box = DialogueBox::in(mina.place());
        box != nullptr ? mina.answer(*box) : mina.head_for(mina.actor("tide_pit").center());
        mina.step();
    }
    while (pit() != nullptr && pit()->waves().number() < wave) {
        mina.points() ? swing_by_pointer(mina.play(), *pit()) : swing_by_buttons(mina, *pit());
    }
    if (pit() != nullptr) mina.hands().press("menu");
    mina.choose("pit.climb_out");
    mina.wait_to_be_taken();
}

}  // namespace isle
