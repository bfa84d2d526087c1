#include "map/cell_properties.hpp"

#include <utility>

#include "core/hasher.hpp"
#include "formats/property.hpp"

namespace butai::detail {

const CellProperties::Shared* CellProperties::find(Cell cell) const {
    const auto block = blocks_.find(CellGrid::key_of(cell.x, cell.y));
    return block != blocks_.end() ? block->second[CellGrid::index_of(cell.x, cell.y)] : nullptr;
}

const Properties* CellProperties::merged(Cell cell) const {
    const Shared* found = find(cell);
    return found != nullptr ? &found->merged : nullptr;
}

Value::Map CellProperties::values(Cell cell) const {
    const Shared* found = find(cell);
    return found != nullptr ? found->values : Value::Map{};
}

void CellProperties::set(Cell cell, Value::Map values, Gid tile, const Properties& base) {
    if (values.empty() && find(cell) == nullptr) return;
    Shared* next = nullptr;
    if (!values.empty()) {
        Hasher key;
        key.add(std::uint64_t{tile & gid_tile_bits});
        for (const auto& [name, value] : values) {
            key.add(name);
            key.add(static_cast<std::uint64_t>(value.type()));
            key.add(value.hash());
        }
        next = &shared_[key.result()];
        if (next->uses == 0) {
            *next = {key.result(), std::move(values), base, 0};
            PropertyAccess::override_with(next->merged, next->values);
        }
        ++next->uses;
    }
    Shared* old = std::exchange(blocks_[CellGrid::key_of(cell.x, cell.y)][CellGrid::index_of(cell.x, cell.y)], next);
    if (old != nullptr && --old->uses == 0) shared_.erase(shared_.find(old->key));
}

}  // namespace butai::detail
