#pragma once

#include <array>
#include <map>
#include <vector>

#include "butai/map/tiles.hpp"
#include "formats/packed_text.hpp"
#include "formats/tiled/cell_grid.hpp"

namespace butai::detail {

/// A `Value` for some of a layer's cells. Each distinct value is kept once, and the hash follows each change.
class CellValues {
public:
    /// Null if the cell has none.
    const Value* find(Cell cell) const;
    /// Null takes the cell's value off.
    void set(Cell cell, const Value& value);
    bool empty() const { return blocks_.empty(); }
    /// The same for the same values in the same cells, however they came there.
    std::uint64_t hash() const { return hash_; }

    /// Calls `visit(cell, value)` for each cell that has one.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const auto& [key, block] : blocks_) {
            for (std::size_t i = 0; i < block.choices.size(); ++i) {
                if (block.choices[i] != 0) visit(cell_in(key, i), palette_[block.choices[i] - 1].value);
            }
        }
    }

    void pack(Packer& out) const;
    static CellValues unpack(Unpacker& in);

private:
    /// A place in the palette, from 1; 0 for no value.
    using Choice = std::uint32_t;
    struct Block {
        std::array<Choice, std::tuple_size_v<CellGrid::Block>> choices{};
        int filled = 0;
    };
    struct PaletteEntry {
        Value value;
        std::uint64_t hash = 0;
        std::size_t uses = 0;
    };

    static Cell cell_in(CellGrid::Key key, std::size_t index);
    Choice choice_for(const Value& value);
    void fill(Block& block, Cell cell, Choice choice);
    void clear(Block& block, Cell cell);

    std::map<CellGrid::Key, Block> blocks_;
    std::vector<PaletteEntry> palette_;
    std::map<std::uint64_t, Choice> by_hash_;
    std::vector<Choice> unused_;
    std::uint64_t hash_ = 0;
};

}  // namespace butai::detail
