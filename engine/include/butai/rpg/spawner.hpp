#pragma once

#include <vector>

#include "butai/core/handle.hpp"
#include "butai/core/name.hpp"

namespace butai {

class Actor;

/// The numbers of a `Spawner`. Between the two distances, the interval goes evenly from one to the other.
struct SpawnerTuning {
    int limit = 4;             ///< How many of its actors can be in play at once.
    int far_interval = 300;    ///< Steps between spawns with no hero nearer than `far_distance`.
    int near_interval = 60;    ///< Steps between spawns with a hero within `near_distance`.
    float far_distance = 320;  ///< Pixels, between centers.
    float near_distance = 64;  ///< Pixels, between centers.
    float wake_margin = 160;   ///< It sleeps while it is further than this outside the view.
    Name hero = "player";      ///< The heroes' tag. One that is not hittable, as when dying, is skipped.
};

/// Tells a den when to spawn: `if (spawner_.step(*this)) spawner_.add(scene().spawn<Goblin>(position()));`
class Spawner {
public:
    SpawnerTuning tuning;  ///< Change it at any time.

    /// With a whole interval to wait.
    explicit Spawner(SpawnerTuning numbers = {}) : tuning(std::move(numbers)) {}

    /// Lets a step pass at `den`'s place, and tells whether a spawn is due. Asleep or at its limit, no time passes.
    bool step(const Actor& den);
    /// Counts `spawned` toward the limit until it is released.
    void add(const Actor& spawned);
    /// How many of its actors are in play.
    int count() const;

private:
    float interval(const Actor& den) const;

    std::vector<Handle<const Actor>> brood_;
    int waited_ = 0;
};

}  // namespace butai
