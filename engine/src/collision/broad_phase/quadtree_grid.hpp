#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "collision/box.hpp"

namespace butai::detail {

/// The numbers that shape a quadtree. They change its speed, never its answers.
struct QuadtreeTuning {
    static constexpr double boxes_per_leaf = 12;
    /// A leaf with more entries than this is subdivided.
    static constexpr std::uint32_t crowd = 256;
    /// A leaf's side is at least this many times the mean box's.
    static constexpr double leaf_over_box = 3;
    /// Even so, an axis is halved unless the mean box covers more than this share of it. As this is over a half,
    /// a crowd that can be halved on neither axis really is a pile of overlaps.
    static constexpr double pile_share = 0.55;
    /// The area of large boxes may add this many entries per box.
    static constexpr double area_entries = 2;
    /// Subdividing stops at this many entries per box.
    static constexpr std::size_t most_entries = 32;
    /// A rough match turns exact after this many pairs per box, as outlines in a large leaf tell little.
    static constexpr std::size_t rough_pairs = 3;
    /// With more boxes than this, sorting prefetches.
    static constexpr std::size_t cached_boxes = 4096;
    /// Leaves a side. Places in a grid, at 256 to a leaf, must be exact as floats.
    static constexpr double most_leaves = 32768;
};

/// What one pass over a list learns about the boxes that exist.
struct Survey {
    static constexpr float far = std::numeric_limits<float>::infinity();

    Box least{far, far, far, far};     ///< The smallest value of each edge.
    Box most{-far, -far, -far, -far};  ///< The largest value of each edge.
    float widths = 0;                  ///< Summed, as are the next two.
    float heights = 0;
    float areas = 0;
    std::uint32_t count = 0;
};

/// One node of a quadtree, cut into equal leaves. The outer leaves reach to infinity, so every box has a place.
struct Grid {
    float left = 0;
    float top = 0;
    float scale_x = 1;  ///< Steps per pixel, at 256 steps to a leaf.
    float scale_y = 1;
    int columns = 1;
    int rows = 1;
    std::uint32_t first_key = 0;  ///< Where the grid's Morton tables start: the columns', then the rows'.
    std::uint32_t first_leaf = 0;
    std::uint32_t end_leaf = 0;
};

/// Chooses the place and the leaves of a grid for `boxes`, of which `survey` counted at least one.
Grid fit_grid(std::span<const Box> boxes, const Survey& survey);

/// Fills `columns + rows` table slots so that a leaf's Morton key is its column's slot plus its row's.
void write_morton_tables(const Grid& grid, std::uint32_t* tables);

}  // namespace butai::detail
