#pragma once

#include "adventurer.hpp"

namespace isle {

/// How the story is played, beyond its quests and the pier game.
struct Habits {
    /// Also opens every chest, goes back by bell for what later verbs open, shops, has all forged, and loses a fight.
    bool thorough = false;
    /// Called when the work in a place is done, or before a contest that ends elsewhere.
    /// If it throws `Elsewhere`, the place is played again from its door.
    std::function<void()> before_leaving = [] {};
};

/// Plays from wherever she is until the credits roll.
void play_to_the_credits(Adventurer& mina, const Habits& habits = {});

}  // namespace isle
