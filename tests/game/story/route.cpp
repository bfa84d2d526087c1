#include "route_leg.hpp"

namespace isle {

void play_to_the_credits(Adventurer& mina, const Habits& habits) {
    Plans plans = plans_outside_the_cave(mina, habits);
    plans.merge(plans_in_the_cave(mina, habits));
    constexpr int most_visits = 100;
    for (int visits = 0; mina.whereabouts() != "credits"; ++visits) {
        if (visits > most_visits) throw Error("she is going round in circles, and is now in " + mina.whereabouts());
        try {
            plans.at(mina.whereabouts())();
        } catch (const Adventurer::Elsewhere&) {
            mina.come_to();
        }
    }
}

}  // namespace isle
