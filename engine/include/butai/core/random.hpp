#pragma once

#include <cstdint>
#include <iterator>

#include "butai/core/shapes.hpp"

namespace butai {

/// Seeded random numbers (splitmix64) that are the same on every platform, unlike those of `<random>`.
/// Draw one per statement: C++ leaves the order of a call's arguments to the compiler.
class Random {
public:
    /// Equal seeds give equal numbers.
    explicit Random(std::uint64_t seed = 1) : state_(seed) {}

    /// 64 random bits.
    std::uint64_t next();
    /// A whole number from 0 to `count - 1`. Throws unless `count` is positive.
    int below(int count);
    /// A whole number from `low` to `high`, both included. Throws if `high` is the smaller.
    int between(int low, int high);
    /// A number from `low` up to, but never at, `high`; `low` if they are equal.
    float uniform(float low = 0, float high = 1);
    /// True in that share of calls: 0 never, 1 always.
    bool chance(float share);
    /// A vector of length 1.
    Vec2 direction();
    /// A place in `area`.
    Vec2 inside(const Rect& area);
    /// One element of an array, vector or span. Throws if there is none.
    template <class List>
    auto& pick(List& list) {
        return list[static_cast<std::size_t>(below(static_cast<int>(std::size(list))))];
    }
    /// As a seed, this carries on from here.
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace butai
