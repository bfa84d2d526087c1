#include "graphics/draw_order.hpp"

#include <array>
#include <utility>

namespace butai::detail {

// A radix sort, lowest byte first, that skips the bytes in which no two keys differ.
std::span<const DrawOrder::Item> DrawOrder::sort(std::span<const std::uint64_t> keys) {
    items_.resize(keys.size());
    spare_.resize(keys.size());
    std::uint64_t differing = 0;
    for (std::uint32_t i = 0; i < keys.size(); ++i) {
        items_[i] = {keys[i], i};
        differing |= keys[i] ^ keys[0];
    }
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0) continue;
        std::array<std::uint32_t, 256> next{};
        for (const Item& item : items_) ++next[item.key >> shift & 0xFF];
        std::uint32_t total = 0;
        for (std::uint32_t& count : next) count = std::exchange(total, total + count);
        for (const Item& item : items_) spare_[next[item.key >> shift & 0xFF]++] = item;
        items_.swap(spare_);
    }
    return items_;
}

}  // namespace butai::detail
