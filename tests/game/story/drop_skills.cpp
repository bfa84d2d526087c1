#include "drop_skills.hpp"

#include <string>

#include "anchor/anchor.hpp"
#include "pound/cracked_floor.hpp"
#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"

namespace isle {

void drop_by(Adventurer& mina, const Actor& target) {
    const auto& pound = *mina.place().first<GroundPound>();
    if (pound.under_way()) return;
    if (mina.anchor().held() != nullptr) return mina.hurl_at(nullptr);
    mina.distance_to(target) < pound.radius() - 8 ? mina.press("drop") : mina.head_for(target.center());
}

void sink(Adventurer& mina, std::string_view stake) {
    const auto& target = *mina.actor(stake).as<Stake>();
    mina.work("sink " + std::string(stake), [&] { return !target.up(); }, [&] { drop_by(mina, target); });
}

void sink_from(Adventurer& mina, std::string_view spot, std::string_view stake) {
    const auto& target = *mina.actor(stake).as<Stake>();
    const Vec2 stand = mina.place().object(spot).position();
    mina.work(
        "sink " + std::string(stake), [&] { return !target.up(); },
        [&] { distance(mina.hero().center(), stand) < 8 ? drop_by(mina, target) : mina.head_for(stand); });
}

void break_through(Adventurer& mina, std::string_view floor) {
    const auto& slab = *mina.actor(floor).as<CrackedFloor>();
    mina.work("break " + std::string(floor), [&] { return slab.open(); }, [&] { drop_by(mina, slab); });
    mina.leave_by(floor);
}

void blow_up(Adventurer& mina, std::string_view wall, std::string_view tub) {
    const Actor& target = mina.actor(wall);
    const Actor& source = mina.actor(tub);
    const auto act = [&] {
        if (mina.anchor().held() != nullptr) return mina.hurl_at(&target);
        if (!mina.defend() && answer_of(source, {0, -1}) == Answer::light) mina.throw_at(source);
    };
    mina.pursue("blow up " + std::string(wall), [&] { return !mina.shut(wall); }, act);
}

}  // namespace isle
