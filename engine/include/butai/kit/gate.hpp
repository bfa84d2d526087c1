#pragma once

#include "butai/kit/barrier.hpp"
#include "butai/kit/switches.hpp"

namespace butai::kit {

/// Bars a doorway until `when` holds, and then raises its `flag`. It stays open for good, unless `stays` is false.
/// `Wiring` shows the player why, and goes to look unless `glance` is false.
/// `side` turns it for an east or west wall. Its sheet has the tags `closed`, `opening`, `open` and `closing`.
class Gate : public Barrier {
public:
    /// At the object's feet.
    explicit Gate(const MapObject& object);
    /// Opens, or closes once nobody is in the way.
    void update(Step& step) override;

    /// Whether it stays open once it has opened.
    bool stays() const { return stays_; }

private:
    Gate(const MapObject& object, bool side);
    void note_opening();
    bool doorway_is_clear() const;

    Condition when_;
    bool stays_;
    bool is_new_ = true;
};

}  // namespace butai::kit
