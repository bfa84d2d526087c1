#pragma once

#include "butai/app/game.hpp"
#include "butai/graphics/picture.hpp"

namespace butai {

/// A game that a test steps: no window, no sound, no clock, and saves that stay in memory.
class Rehearsal {
public:
    /// An empty scene of this size.
    explicit Rehearsal(Size size, GameOptions options = {});
    /// A whole game, from the options and set-up function that `run` gets.
    Rehearsal(GameOptions options, const GameSetUp& set_up);

    /// The game.
    Game& game() { return game_; }
    /// Its top scene.
    Scene& scene() { return game_.scene(); }

    /// Runs `count` steps.
    void step(int count = 1);
    /// Holds `action` from the next step on, for the player in `slot`.
    void hold(const Name& action, int slot = 0);
    /// Ends `hold`.
    void let_go(const Name& action, int slot = 0);
    /// Holds `action` for one step, which it runs.
    void tap(const Name& action, int slot = 0);

    /// The frame as it would be shown now, at the logical size.
    Picture picture();
    /// The files of the effects and tunes that were started, oldest first.
    std::vector<std::string> sounds();

private:
    Game game_;
};

}  // namespace butai
