#include "dredge_skills.hpp"

#include <algorithm>

#include "anchor/anchor.hpp"
#include "dredge/haul.hpp"
#include "dredge/ripple.hpp"
#include "dredge/stones.hpp"

namespace isle {

void dredge(Adventurer& mina, std::string_view ripple) {
    if (mina.place().object(ripple).recall("taken", false)) return;
    const auto& rings = *mina.actor(ripple).as<Ripple>();
    const auto rising = [&] { return std::ranges::any_of(mina.place().all<Stones>(), &Stones::rising); };
    const auto in_the_air = [&] { return mina.place().first<Haul>() != nullptr; };
    mina.work(
        "dredge " + std::string(ripple), [&] { return !rings.holds_a_find() && !in_the_air() && !rising(); },
        [&] {
            if (rings.holds_a_find() && !in_the_air()) mina.throw_at(rings);
        });
}

void await_stones(Adventurer& mina) {
    const auto up = [&] { return std::ranges::none_of(mina.place().all<Stones>(), &Stones::hittable); };
    mina.work("wait for the stones", up, [] {});
}

void dredge_and_hurl(Adventurer& mina, std::string_view ripple, std::string_view target,
                     const std::function<bool()>& done) {
    dredge(mina, ripple);
    Handle<Actor> load;
    mina.pursue("hurl from " + std::string(ripple) + " at " + std::string(target), done, [&] {
        if (Actor* held = mina.anchor().held()) {
            load = *held;
            return mina.hurl_at(&mina.actor(target));
        }
        const bool in_flight = load && load->as<Target>()->answer({0, -1}) != Answer::none && !load->hittable();
        if (!mina.defend() && !in_flight) mina.throw_at(mina.actor(ripple));
    });
}

const Actor& dredge_and_lay_down(Adventurer& mina, std::string_view ripple, std::string_view spot, Vec2 way) {
    const Vec2 stand = mina.place().object(spot).position();
    Handle<Actor> load;
    mina.pursue(
        "lay by a load from " + std::string(ripple), [&] { return load && load->hittable(); },
        [&] {
            Actor* held = mina.anchor().held();
            if (held == nullptr) return load ? void() : mina.throw_at(mina.actor(ripple));
            load = *held;
            if (distance(mina.hero().center(), stand) > 16) return mina.head_for(stand);
            mina.face(way);
            mina.hurl_at(nullptr);
        });
    return *load;
}

}  // namespace isle
