#include "collision/placements.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace butai::detail {

namespace {

auto edges_of(const Box& box) { return std::tuple(box.x0, box.y0, box.x1, box.y1); }

}  // namespace

void Placements::add(const Box& piece) {
    pieces_.push_back(piece);
    sorted_ = false;
}

bool Placements::has(const Box& piece) {
    if (!std::exchange(sorted_, true)) std::ranges::sort(pieces_, {}, edges_of);
    return std::ranges::binary_search(pieces_, edges_of(piece), {}, edges_of);
}

void Placements::clear() {
    placed_.clear();
    pieces_.clear();
}

void Placements::renumber(std::span<const std::uint32_t> new_index) {
    const IdSet old = placed_;
    placed_.clear();
    for (std::uint32_t id = old.first(); id != IdSet::none; id = old.after(id)) {
        if (new_index[id] != new_index[id + 1]) placed_.add(new_index[id]);
    }
}

}  // namespace butai::detail
