#pragma once

#include <string>

#include "butai/kit/switches.hpp"

namespace butai::kit {

/// Emit it to a scene when the player has failed at something: a fall, a reset, a torch that went out. Each `Hint`
/// that the hero is in counts it, as it does a defeat.
struct Setback {};

/// An area that helps a player who is stuck in it. After `seconds` of play there while `when` holds, or `setbacks`
/// failures, the hero thinks the first line of its Yarn node; after as many again, the next. The last line repeats.
/// A thought waits for a fight to end, unless `in_fights` is true. A hint changes nothing that is saved.
class Hint : public Actor {
public:
    /// Over the object's bounds, or the whole map for a point.
    explicit Hint(const MapObject& object);
    /// Counts the time, and gives a thought that is due.
    void update(Step& step) override;

private:
    struct Struggle;
    Struggle& struggle() const;

    MapObject object_;
    std::string node_;
    Condition when_;
    int steps_;
    int setbacks_;
    bool in_fights_;
    bool stuck_here_ = false;  // In the latest step.
};

}  // namespace butai::kit
