#pragma once

#include <cstdint>

namespace butai::detail {

/// An upright box by its edges. One that is inverted or has a NaN edge stands for no object.
struct Box {
    float x0 = 1;
    float y0 = 1;
    float x1 = 0;
    float y1 = 0;

    constexpr bool exists() const { return x0 <= x1 && y0 <= y1; }
    constexpr Box grown(float margin) const { return {x0 - margin, y0 - margin, x1 + margin, y1 + margin}; }
    constexpr Box joined(const Box& b) const {
        return {b.x0 < x0 ? b.x0 : x0, b.y0 < y0 ? b.y0 : y0, b.x1 > x1 ? b.x1 : x1, b.y1 > y1 ? b.y1 : y1};
    }
    constexpr bool holds(const Box& b) const { return x0 <= b.x0 && y0 <= b.y0 && b.x1 <= x1 && b.y1 <= y1; }
};

/// Strictly: boxes that only touch do not overlap. Both must exist.
constexpr bool overlap(const Box& a, const Box& b) { return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1; }

/// Whether they overlap or share an edge or a corner. Both must exist.
constexpr bool touch(const Box& a, const Box& b) {
    return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

/// Two indices into lists of boxes.
struct IdPair {
    std::uint32_t a;
    std::uint32_t b;

    /// The lesser first. It takes no branch, as the order of two ids cannot be predicted.
    static constexpr IdPair in_order(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t low = a < b ? a : b;
        return {low, a ^ b ^ low};
    }

    friend constexpr bool operator==(IdPair, IdPair) = default;
};

}  // namespace butai::detail
