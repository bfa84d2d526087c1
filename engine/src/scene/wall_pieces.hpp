#pragma once

#include "butai/scene/wall.hpp"
#include "collision/body.hpp"

namespace butai::detail {

/// Changes a wall piece by piece, at a cost that does not grow with the wall.
class WallPieces {
public:
    explicit WallPieces(Wall& wall) : wall_(wall) {}

    std::span<const Convex> all() const;
    /// Adds a piece at the end.
    void add(const Convex& piece) const;
    /// Removes a piece, and moves the last one to its place. The wall's outline does not shrink.
    void remove(std::uint32_t index) const;

private:
    void changed(std::size_t index) const;

    Wall& wall_;
};

}  // namespace butai::detail
