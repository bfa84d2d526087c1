#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace butai::detail {

/// A set of indices, at a bit each.
class IdSet {
public:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    /// Makes room for the indices below `count`.
    void reach(std::size_t count) { words_.resize(count / bits + 1); }
    void clear() { words_.assign(words_.size(), 0); }
    void fill() { words_.assign(words_.size(), ~std::uint64_t{0}); }

    void add(std::uint32_t id) { add_if(true, id); }
    /// Without a branch, for a condition that cannot be predicted.
    void add_if(bool wanted, std::uint32_t id) { words_[id / bits] |= std::uint64_t{wanted} << id % bits; }
    bool has(std::uint32_t id) const { return (words_[id / bits] >> id % bits & 1) != 0; }

    /// The lowest member, or `none`.
    std::uint32_t first() const { return from(0); }
    /// The lowest member above `id`, or `none`. Members may be added on the way.
    std::uint32_t after(std::uint32_t id) const { return id == none ? none : from(id + 1); }

private:
    static constexpr std::uint32_t bits = 64;

    std::uint32_t from(std::uint32_t id) const {
        for (; id / bits < words_.size(); id += bits - id % bits) {
            const std::uint64_t rest = words_[id / bits] >> id % bits;
            if (rest != 0) return id + static_cast<std::uint32_t>(std::countr_zero(rest));
        }
        return none;
    }

    std::vector<std::uint64_t> words_;
};

}  // namespace butai::detail
