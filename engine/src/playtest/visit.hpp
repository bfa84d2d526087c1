#pragma once

#include "playtest/bits.hpp"
#include "playtest/facts.hpp"
#include "playtest/trail.hpp"

namespace butai::detail::autoplay {

/// What each achievement adds to a `Standing`.
namespace points {
inline constexpr int story = 16, possession = 8, heard = 3, region = 8, opened = 8, placed = 6, removed = 2,
                     strayed = -1;
}

/// How far a situation has come, by what has been learnt of the game so far.
struct Standing {
    int version = 0;
    int story = 0;  ///< For what is saved.
    int near = 0;   ///< The same, but what was won in maps that were found before this one counts for little.
    int local = 0;  ///< For what has been done in this scene.
    int means = 0;  ///< For coins, life and the like.
    Key chapter = 0;
    Key stocks = 0;
    Key arrangement = 0;  ///< Stands for what `local` counts.
    Key placings = 0;     ///< Stands for the things that have been put on others.
    Key carried = 0;      ///< The kind of thing that the hero has taken along, if any.
    Bits story_values{};
    Bits other_values{};
    std::vector<Key> feats{};  ///< What `local` counts.
};

/// A situation that play can go on from, and the trail to it.
struct Visit {
    TrailPtr trail{};
    Situation seen{};
    std::vector<Fact> facts{};
    std::string deed{};
    Bits regions{};        ///< Those that the hero could walk to since entering the map.
    int moves_held = 0;    ///< Since the hero was last free.
    Key opener = 0;        ///< The move that took that freedom.
    bool paused = false;   ///< That move was the press of a button.
    bool astray = false;   ///< It follows a restart or a change of settings, and so is no part of the story.
    Key left_chapter = 0;  ///< If it is astray after a defeat: the chapter to come back to.
    mutable Standing standing{};
};
using VisitPtr = std::shared_ptr<const Visit>;

}  // namespace butai::detail::autoplay
