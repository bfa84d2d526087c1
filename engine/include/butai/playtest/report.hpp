#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "butai/core/vec2.hpp"

namespace butai::playtest {

/// How a game is explored.
struct Options {
    std::int64_t steps = 200'000;  ///< Of new play. Going back to a situation and shrinking do not count.
    std::string report{};          ///< The folder for the report and the replays. With none, no file is written.
    int jobs = 1;                  ///< How many cores it uses, of which 8 can be kept busy. It changes no result.
    bool hints = true;             ///< Whether the game's own moves and measures of progress are used.
    double hang_seconds = 5;       ///< The processor time after which one step counts as a hang.
};

/// Something that is wrong with a game.
struct Fault {
    /// What is wrong.
    enum class Kind : std::uint8_t {
        none,          ///< Nothing. No report holds it.
        error,         ///< A step threw.
        crash,         ///< The process died.
        hang,          ///< A step did not end.
        invariant,     ///< One of the game's invariants was false.
        in_wall,       ///< The hero is inside a wall.
        outside,       ///< The hero is outside the map, or off its floor.
        gap,           ///< A hole in a wall leads to the map's edge, or round a shut gate.
        no_control,    ///< The game never gives the controls back.
        dead_end,      ///< The hero is trapped, or a goal that was reached can no longer be.
        unreachable,   ///< With nothing left to try, a goal or a thing was never reached.
        unrepeatable,  ///< The same input gave another state.
        content,       ///< A map has a slip that the game only warns of, such as a door to a missing map.
    };

    Kind kind = Kind::none;  ///< What is wrong.
    std::string text{};      ///< The same in one line.
    std::string map{};       ///< Where the hero last was: a map's name among the assets, or a scene's.
    Vec2 place{};            ///< The hero's center there.
    std::int64_t steps = 0;  ///< The length of its replay.
    std::string name{};      ///< In the report's folder, it has `NAME.replay` and `NAME.png`.
};

/// A goal or a map, and when it was first reached.
struct Milestone {
    std::string name{};            ///< The goal's, or the map's among the assets.
    std::int64_t reached_at = -1;  ///< After how many steps of exploring; -1 if never.

    /// Whether it was reached.
    bool reached() const { return reached_at >= 0; }
};

/// What exploring found.
struct Report {
    std::int64_t steps = 0;                     ///< How many were played.
    std::vector<Fault> faults{};                ///< In the order of finding; 20 at most.
    std::vector<Milestone> goals{};             ///< All of the game's.
    std::vector<Milestone> maps{};              ///< All among the assets.
    std::vector<std::string> missed_objects{};  ///< In the maps that were reached: `map: Class "name" at (x, y)`.
    std::vector<std::string> missed_lines{};    ///< Of dialogue, as `file:line: words`.
    std::vector<std::string> missed_items{};    ///< The ids of those that were never held.
    std::vector<std::string> warnings{};        ///< What the game warned of. They are no faults.
    int undecided = 0;                          ///< Possible dead ends for which the steps did not suffice.
};

}  // namespace butai::playtest
