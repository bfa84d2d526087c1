#include "dredge_skills.hpp"

#include <algorithm>

#include "anchor/anchor.hpp"
#include "dredge/haul.hpp"
#include "dredge/ripple.hpp"
#include "dredge/stones.hpp"

namespace isle {

void dredge(Adventurer& mina, std::string_view ripple) {
    if (mina.place().object(ripple).recall("dredged", false)) return;
    const auto& rings = *mina.actor(ripple).as<Ripple>();
    const auto rising = [&] { return std::ranges::any_of(mina.place().all<Stones>(), &Stones::rising); };
    const auto in_the_air = [&] { return mina.place().first<Haul>() != nullptr; };
    mina.work(
        "dredge " + std::string(ripple), [&] { return !rings.holds_a_find() && !in_the_air() && !rising(); },
        [&] {
            if (rings.holds_a_find() && !in_the_air()) mina.throw_at(rings);
        });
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

}  // namespace isle
