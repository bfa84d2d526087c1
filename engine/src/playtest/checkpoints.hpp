#pragma once

#include <unordered_map>

#include "playtest/trail.hpp"
#include "playtest/worker.hpp"

namespace butai::detail::autoplay {

/// Takes a game back to the end of a trail: by copying a worker that waits on the trail, and replaying the rest.
/// Where workers cannot be copied, it replays all. Only the time differs.
class Checkpoints {
public:
    /// Throws if the game cannot be set up.
    explicit Checkpoints(Launcher& launcher);

    /// The empty trail.
    const TrailPtr& root() const { return root_; }
    const Contents& contents() const { return contents_; }
    /// A worker at the end of `trail`, whose next request must be in `lane`.
    std::unique_ptr<Worker> open(const TrailPtr& trail, int lane = 0);
    /// Has a copy of `worker`, which is at the end of `trail`, wait there.
    void keep(const TrailPtr& trail, Worker& worker);
    /// One request, to a worker that has run no step.
    Reply ask(Request request);

private:
    struct Checkpoint {
        TrailPtr trail;
        std::unique_ptr<Worker> worker;
        std::int64_t used_at = 0;
    };

    const Trail* nearest(const Trail* trail) const;
    const Trail* start_for(const Trail& end) const;
    void forget_one();

    Launcher& launcher_;
    TrailPtr root_ = std::make_shared<Trail>();
    Contents contents_;
    std::unordered_map<const Trail*, Checkpoint> kept_;
    std::int64_t clock_ = 0;
};

}  // namespace butai::detail::autoplay
