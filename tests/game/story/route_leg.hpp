#pragma once

#include <butai/rpg/quests.hpp>
#include <map>

#include "reward_skills.hpp"
#include "route.hpp"

namespace isle {

/// What to do in each place, by the name of its map. After a defeat a place is played again from its door.
using Plans = std::map<std::string, std::function<void()>>;

Plans plans_of_the_story(Adventurer& mina, const Habits& habits);
Plans plans_in_the_village(Adventurer& mina, const Habits& habits);
Plans plans_in_the_wood(Adventurer& mina, const Habits& habits);
Plans plans_on_the_coast(Adventurer& mina, const Habits& habits);
Plans plans_in_the_cave(Adventurer& mina, const Habits& habits);

/// A stretch of the way through Anchor Isle.
class RouteLeg {
public:
    RouteLeg(Adventurer& player, const Habits& habits) : mina(player), habits_(habits) {}

protected:
    bool thorough() const { return habits_.thorough; }
    const Quests& quests() const { return mina.game().state<Quests>(); }

    void loot(Adventurer::Names chests) {
        if (!thorough()) return;
        for (const std::string_view chest : chests) mina.open(chest);
    }

    void loot_across(std::string_view near_post, std::string_view far_post, std::string_view chest) {
        if (!thorough()) return;
        mina.cross({near_post, far_post});
        mina.open(chest);
        mina.cross({far_post, near_post});
    }

    void before_leaving() { habits_.before_leaving(); }

    [[noreturn]] void leave_by(std::string_view door) {
        before_leaving();
        mina.leave_by(door);
    }

    Adventurer& mina;  // NOLINT(readability-identifier-naming): it is the subject of every sentence here.

private:
    const Habits& habits_;
};

}  // namespace isle
