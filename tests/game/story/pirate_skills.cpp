#include "pirate_skills.hpp"

#include <algorithm>
#include <array>

#include "anchor/anchor.hpp"
#include "combat/warning.hpp"
#include "pirates/captain.hpp"
#include "pirates/skiff.hpp"
#include "winch_skills.hpp"

namespace isle {

namespace {

// True while she winches. She lets go when an attack is painted under her.
bool cranks(Adventurer& mina) {
    if (mina.anchor().state() != Anchor::State::winch) return false;
    const Captain* captain = mina.place().first<Captain>();
    if (captain == nullptr || captain->phase() != Captain::Phase::afoot) wind(mina);
    for (const Warning& warning : mina.place().all<Warning>()) {
        if (warning.covers(mina.hero().center(), 4) && warning.steps_left() < 30) mina.press("anchor");
    }
    return true;
}

const Actor* ammunition(Adventurer& mina) {
    return mina.nearest([](const Actor& it) {
        return (it.has_tag("shot") || it.has_tag("rock")) && it.hittable() && answer_of(it, {}) == Answer::light;
    });
}

// To the nearest corner of the reef that is well away from him.
void back_away(Adventurer& mina, const Captain& captain) {
    const Vec2 middle = mina.place().object("reef_middle").position();
    const auto cost = [&](Vec2 corner) {
        return distance(middle + corner, mina.hero().center()) +
               (distance(middle + corner, captain.center()) < 130 ? 999 : 0);
    };
    const std::array<Vec2, 4> corners{{{-200, -70}, {200, -70}, {-200, 56}, {200, 56}}};
    mina.head_for(middle + std::ranges::min(corners, {}, cost));
}

}  // namespace

void chase_the_skiff(Adventurer& mina) {
    const auto& skiff = *mina.actor("skiff").as<Skiff>();
    const auto act = [&] {
        if (cranks(mina) || mina.evade()) return;
        if (mina.anchor().held() != nullptr) return mina.hurl_at(&skiff);
        if (skiff.covered()) return mina.throw_at(skiff);
        const Actor* load = mina.nearest([&](const Actor& it) { return mina.can_hook(it); });
        if (load != nullptr) return mina.throw_at(*load);
        const Vec2 middle = mina.actor("race_raft").center();
        if (distance(middle, mina.hero().center()) > 40) mina.head_for(middle);
    };
    board(mina, "race_raft");
    mina.pursue("shell skiff", [&] { return mina.holds("mailbag_1"); }, act);
    mina.pursue("unhatch skiff", [&] { return mina.holds("mailbag_2"); }, act);
}

void beat_the_captain(Adventurer& mina) {
    if (mina.holds("captain_beaten")) return;
    const auto& captain = *mina.actor("captain").as<Captain>();
    const auto act = [&] {
        if (cranks(mina) || mina.evade()) return;
        const bool laden = mina.anchor().held() != nullptr;
        const bool open = captain.answer({}) == Answer::heavy;
        if (laden && open) return mina.hurl_at(&captain);
        if (open && ammunition(mina) != nullptr) return mina.throw_at(*ammunition(mina));
        if (captain.answer({}) == Answer::ring) return mina.throw_at(captain);
        const Actor* foe = mina.nearest([&](const Actor& it) { return it.has_tag("enemy") && mina.can_hook(it); });
        if (foe != nullptr && !laden) return mina.throw_at(*foe);
        if (laden) return mina.hurl_at(nullptr);
        // On foot he throws his anchor only at someone who keeps her distance.
        if (captain.phase() == Captain::Phase::afoot && mina.distance_to(captain) < 130) back_away(mina, captain);
    };
    mina.pursue("beach captain", [&] { return mina.holds("captain_cross"); }, act);
    mina.pursue("sink captain", [&] { return mina.holds("captain_afoot"); }, act);
    mina.pursue("topple captain", [&] { return mina.holds("captain_beaten"); }, act);
}

}  // namespace isle
