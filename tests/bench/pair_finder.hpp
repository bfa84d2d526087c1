#pragma once

#include <utility>

#include "harness.hpp"
#include "workload.hpp"

namespace butai::bench {

/// A contender of the `pairs` case. Moving the boxes is off the clock; a step lists those that now overlap.
class PairFinder : public Contender {
public:
    explicit PairFinder(Workload world) : world(std::move(world)) {}
    void prepare() override { world.move(); }

    Workload world;
    std::vector<IdPair> found;
};

/// How much room a tree leaves around a box, so that it need not be reinserted at each step.
struct Slack {
    float margin = 0;  ///< Pixels on every side.
    float steps = 0;   ///< Of travel at the present velocity.

    /// A share, spread evenly over the objects, of the slack to begin with. Otherwise all would run out together.
    static float first_share(std::size_t id) { return static_cast<float>(id % 61 + 1) / 61; }
};

std::unique_ptr<PairFinder> box2d_tree(const Workload& world, Slack slack);
/// Chipmunk chooses the margin itself.
std::unique_ptr<PairFinder> chipmunk_tree(const Workload& world, float slack_steps);
std::unique_ptr<PairFinder> chipmunk_hash(const Workload& world, float cell_size);

}  // namespace butai::bench
