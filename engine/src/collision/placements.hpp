#pragma once

#include <span>
#include <vector>

#include "collision/box.hpp"
#include "collision/id_set.hpp"

namespace butai::detail {

/// What has been put somewhere since movers were last taken out of walls. It tells a mover that was put into a wall
/// from a wall that was put onto a mover, and that wall from those that stood there before.
class Placements {
public:
    /// Makes room for the indices below `count`.
    void reach(std::size_t count) { placed_.reach(count); }
    /// Notes a mover that may have come into walls by itself, or another body that was put, reshaped or switched on.
    void add(std::uint32_t body) { placed_.add(body); }
    /// Notes a new piece of a wall, by its box in the world.
    void add(const Box& piece);
    bool has(std::uint32_t body) const { return placed_.has(body); }
    bool has(const Box& piece);

    void clear();
    /// Follows `Space::compact`. `new_index` has one entry more than there were bodies.
    void renumber(std::span<const std::uint32_t> new_index);

private:
    IdSet placed_;
    std::vector<Box> pieces_;
    bool sorted_ = true;
};

}  // namespace butai::detail
