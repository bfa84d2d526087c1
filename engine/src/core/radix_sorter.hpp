#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace butai::detail {

/// A stable sort of indices by their keys. It skips the digits in which no two keys differ, and keeps its memory.
template <int DigitBits>
class RadixSorter {
public:
    struct Item {
        std::uint64_t key;
        std::uint32_t index;
    };

    /// The indices below `count`, in the order of `key_of(index)`. Valid until the next call.
    std::span<const Item> sort(std::size_t count, auto key_of) {
        items_.resize(count);
        std::uint64_t differing = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
            items_[i] = {key_of(i), i};
            differing |= items_[i].key ^ items_[0].key;
        }
        if (count <= few) {
            std::ranges::sort(items_, {}, [](const Item& item) { return std::pair(item.key, item.index); });
            return items_;
        }
        spare_.resize(count);
        for (int shift = 0; shift < 64; shift += DigitBits) {
            if ((differing >> shift & mask) == 0) continue;
            std::array<std::uint32_t, mask + 1> next{};
            for (const Item& item : items_) ++next[item.key >> shift & mask];
            std::uint32_t total = 0;
            for (std::uint32_t& slot : next) slot = std::exchange(total, total + slot);
            for (const Item& item : items_) spare_[next[item.key >> shift & mask]++] = item;
            items_.swap(spare_);
        }
        return items_;
    }

private:
    static constexpr std::size_t few = 128;  // Up to this many, comparing is faster.
    static constexpr std::uint64_t mask = (1 << DigitBits) - 1;

    std::vector<Item> items_;
    std::vector<Item> spare_;
};

}  // namespace butai::detail
