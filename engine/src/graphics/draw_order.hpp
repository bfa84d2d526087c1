#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace butai::detail {

/// Sorts commands by key, equal keys staying in order. It keeps its memory from frame to frame.
class DrawOrder {
public:
    struct Item {
        std::uint64_t key = 0;
        std::uint32_t index = 0;
    };

    /// The indices of `keys`, in order. Valid until the next call.
    std::span<const Item> sort(std::span<const std::uint64_t> keys);

private:
    std::vector<Item> items_;
    std::vector<Item> spare_;
};

}  // namespace butai::detail
