#include "wood_skills.hpp"

#include <algorithm>
#include <utility>

#include "anchor/anchor.hpp"
#include "drop_skills.hpp"
#include "pound/ground_pound.hpp"
#include "things/pot.hpp"
#include "wood/catapult.hpp"
#include "wood/drumcap.hpp"

namespace isle {

namespace {

constexpr int beat_lost_after = 2 * Drumcap::swell_steps;

bool is_dropping(Adventurer& mina) { return mina.place().first<GroundPound>()->under_way(); }

bool has_landed_from(Adventurer& mina, std::string_view catapult) {
    return distance(mina.hero().center(), mina.place().object(catapult).linked("lands")->position()) < 40;
}

// True once she is on it.
bool step_onto(Adventurer& mina, const Actor& seat) {
    if (mina.distance_to(seat) < 10) return true;
    mina.head_for(seat.center());
    return false;
}

// Counts the steps in which no drumcap rings.
class Silence {
public:
    bool lasts(Adventurer& mina) {
        const bool heard = is_dropping(mina) || std::ranges::any_of(mina.place().all<Drumcap>(), &Drumcap::ringing);
        steps_ = heard ? 0 : steps_ + 1;
        return steps_ > beat_lost_after;
    }

private:
    int steps_ = 0;
};

}  // namespace

bool ride(Adventurer& mina, std::string_view catapult, std::string_view twin) {
    const auto& seat = *mina.actor(catapult).as<Catapult>();
    const auto act = [&] {
        const Pot* pot = mina.place().nearest<Pot>(seat.center(), {}, 20);
        const bool taken = pot != nullptr && pot->hittable();
        if (seat.up() || taken || step_onto(mina, seat)) drop_by(mina, seat);
    };
    const auto has_flown = [&] {
        return has_landed_from(mina, catapult) || (!twin.empty() && has_landed_from(mina, twin));
    };
    mina.work("ride " + std::string(catapult), has_flown, act);
    return has_landed_from(mina, catapult);
}

void ride_on_a_blast(Adventurer& mina, std::string_view catapult, std::string_view twin, std::string_view tub) {
    const auto& seat = *mina.actor(catapult).as<Catapult>();
    const Actor& source = mina.actor(tub);
    const auto act = [&] {
        if (mina.anchor().held() != nullptr) return mina.hurl_at(&mina.actor(twin));
        if (seat.up()) return drop_by(mina, seat);
        if (answer_of(source, {0, -1}) != Answer::light) {
            step_onto(mina, seat);
        } else if (!mina.defend()) {
            mina.throw_at(source);
        }
    };
    mina.pursue("blast off from " + std::string(catapult), [&] { return has_landed_from(mina, catapult); }, act);
}

void ride_on_a_beat(Adventurer& mina, std::string_view catapult, std::string_view cap) {
    const auto& seat = *mina.actor(catapult).as<Catapult>();
    bool started = false;
    Silence silence;
    const auto act = [&] {
        if (silence.lasts(mina)) started = false;
        if (seat.up()) return drop_by(mina, seat);
        if (is_dropping(mina) && mina.distance_to(mina.actor(cap)) < mina.distance_to(seat)) started = true;
        if (!started) return drop_by(mina, mina.actor(cap));
        step_onto(mina, seat);
    };
    mina.work("catch " + std::string(catapult), [&] { return has_landed_from(mina, catapult); }, act);
}

void drum(Adventurer& mina, Adventurer::Names caps, const std::string& condition) {
    const auto* next = caps.begin();
    bool dropping = false;
    Silence silence;
    const auto act = [&] {
        if (std::exchange(dropping, is_dropping(mina)) && !dropping && next != caps.end()) ++next;
        if (silence.lasts(mina) && next == caps.end()) next = caps.begin();
        if (next != caps.end()) drop_by(mina, mina.actor(*next));
    };
    mina.work((caps.size() > 1 ? "play a chord from " : "drum on ") + std::string(*caps.begin()),
              [&] { return mina.holds(condition); }, act);
}

void set_on_pad(Adventurer& mina, std::string_view cap, std::string_view pad) {
    const Actor& load = mina.actor(cap);
    const Actor& seat = mina.actor(pad);
    const auto act = [&] {
        if (mina.anchor().held() == &load) return mina.hurl_at(&seat);
        if (!mina.defend() && load.hittable()) mina.throw_at(load);
    };
    mina.pursue(
        "seat " + std::string(cap), [&] { return load.hittable() && distance(load.center(), seat.center()) < 20; },
        act);
}

void relay(Adventurer& mina, const Relay& beat, const std::string& condition) {
    enum class Stage : std::uint8_t { setting, running, finale, listening };
    const auto& cap = *mina.actor(beat.cap).as<Drumcap>();
    const auto* pad = beat.pads.begin();
    Stage stage = Stage::setting;
    Silence silence;
    const auto start_at = [&](std::string_view name, Stage then) {
        if (is_dropping(mina)) stage = then;
        drop_by(mina, mina.actor(name));
    };
    const auto act = [&] {
        if (silence.lasts(mina) && stage != Stage::setting) {
            stage = Stage::setting;
            pad = beat.pads.begin();
        }
        const Actor& seat = mina.actor(*pad);
        if (mina.anchor().held() == &cap) return mina.hurl_at(&seat);
        if (mina.defend() || !cap.hittable()) return;
        if (distance(cap.center(), seat.center()) > 20) return mina.throw_at(cap);
        if (stage == Stage::setting) return start_at(beat.first, Stage::running);
        if (stage == Stage::finale) return start_at(beat.finale, Stage::listening);
        if (stage == Stage::listening) return;
        if (pad + 1 != beat.pads.end()) {
            if (cap.ringing()) ++pad;
            if (!mina.in_reach(cap, mina.anchor().tuning.chain - 20)) mina.head_for(cap.center());
        } else if (!beat.finale.empty()) {
            if (cap.ringing()) stage = Stage::finale;
            if (mina.distance_to(mina.actor(beat.finale)) > 70) mina.head_for(mina.actor(beat.finale).center());
        }
    };
    mina.pursue("relay a beat by " + std::string(beat.cap), [&] { return mina.holds(condition); }, act);
}

}  // namespace isle
