#include "route_leg.hpp"

namespace isle {

Plans plans_of_the_story(Adventurer& mina, const Habits& habits) {
    Plans plans;
    for (const auto leg : {plans_in_the_village, plans_in_the_wood, plans_on_the_coast, plans_in_the_cave}) {
        plans.merge(leg(mina, habits));
    }
    return plans;
}

void play_to_the_credits(Adventurer& mina, const Habits& habits) {
    const Plans plans = plans_of_the_story(mina, habits);
    constexpr int most_visits = 200;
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
