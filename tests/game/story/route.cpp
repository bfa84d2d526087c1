#include "route_leg.hpp"

namespace isle {

namespace {

// Once Bellback is beaten, she comes to `map` only by bell: for the plan "MAP again", and to ring on to `next`.
void add_return(Adventurer& mina, Plans& plans, const std::string& map, const std::string& next) {
    plans.at(map) = [&mina, next, first = plans.at(map), again = plans.at(map + " again")] {
        if (!mina.holds("bellback_beaten")) return first();
        again();
        ring_to(mina, next);
    };
}

}  // namespace

Plans plans_of_the_story(Adventurer& mina, const Habits& habits) {
    Plans plans;
    for (const auto leg : {plans_in_the_village, plans_in_the_wood, plans_on_the_coast, plans_in_the_cave}) {
        plans.merge(leg(mina, habits));
    }
    return plans;
}

void play_to_the_credits(Adventurer& mina, const Habits& habits) {
    Plans plans = plans_of_the_story(mina, habits);
    add_return(mina, plans, "cliffs_cove", "cliffs");
    add_return(mina, plans, "cliffs", "village");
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
