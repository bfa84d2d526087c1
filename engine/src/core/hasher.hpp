#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "butai/core/vec2.hpp"

namespace butai::detail {

inline constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

/// The splitmix64 finalizer.
constexpr std::uint64_t scramble(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/// An order-sensitive hash. Replays store its results, so it can never change.
class Hasher {
public:
    void add(std::uint64_t bits) { hash_ = scramble((hash_ ^ bits) + golden_ratio); }
    /// Adding zero first makes -0 and +0 hash alike.
    void add(Vec2 v) {
        add(std::uint64_t{std::bit_cast<std::uint32_t>(v.x + 0.0F)} << 32 | std::bit_cast<std::uint32_t>(v.y + 0.0F));
    }
    void add(std::string_view text) {
        add(text.size());
        for (const char c : text) add(static_cast<unsigned char>(c));
    }
    std::uint64_t result() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

}  // namespace butai::detail
