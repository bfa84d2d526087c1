#pragma once

#include <array>
#include <map>

#include "butai/map/tiles.hpp"
#include "formats/tiled/cell_grid.hpp"

namespace butai::detail {

/// The properties that were set on single cells of a layer. Cells with the same ones over the same tile share them.
class CellProperties {
public:
    CellProperties() = default;
    CellProperties(CellProperties&&) noexcept = default;
    CellProperties& operator=(CellProperties&&) noexcept = default;

    /// Those set on the cell, over its tile's; null if none are set. Valid until the cell changes.
    const Properties* merged(Cell cell) const;
    /// Those set on the cell.
    Value::Map values(Cell cell) const;
    /// Replaces those set on the cell. `base` are the properties of `tile`, which it holds.
    void set(Cell cell, Value::Map values, Gid tile, const Properties& base);

private:
    struct Shared {
        std::uint64_t key = 0;
        Value::Map values;
        Properties merged;
        std::size_t uses = 0;
    };

    const Shared* find(Cell cell) const;

    std::map<std::uint64_t, Shared> shared_;
    std::map<CellGrid::Key, std::array<Shared*, std::tuple_size_v<CellGrid::Block>>> blocks_;
};

}  // namespace butai::detail
