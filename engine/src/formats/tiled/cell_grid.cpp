#include "formats/tiled/cell_grid.hpp"

namespace butai::detail {

namespace {

bool holds_tile(Gid gid) { return (gid & gid_tile_bits) != 0; }

}  // namespace

Gid CellGrid::at(int x, int y) const {
    const Block* found = block(key_of(x, y));
    return found != nullptr ? (*found)[index_of(x, y)] : 0;
}

void CellGrid::set_row(int x, int y, std::span<const Gid> gids) {
    while (!gids.empty()) {
        const auto run = gids.first(std::min<std::size_t>(gids.size(), side - (x & (side - 1))));
        const Key key = key_of(x, y);
        auto found = blocks_.find(key);
        if (found == blocks_.end() && std::ranges::any_of(run, holds_tile)) {
            found = blocks_.try_emplace(key).first;
            bounds_ = bounds_.joined(box_of(key));
        }
        if (found != blocks_.end()) std::ranges::copy(run, &found->second[index_of(x, y)]);
        x += static_cast<int>(run.size());
        gids = gids.subspan(run.size());
    }
}

const CellGrid::Block* CellGrid::block(Key key) const {
    const auto found = blocks_.find(key);
    return found != blocks_.end() ? &found->second : nullptr;
}

std::size_t CellGrid::count() const {
    std::size_t total = 0;
    for (const auto& [key, cells] : blocks_)
        total += static_cast<std::size_t>(std::ranges::count_if(cells, holds_tile));
    return total;
}

}  // namespace butai::detail
