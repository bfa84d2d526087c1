#include "map/cell_values.hpp"

#include <utility>

#include "butai/formats/json.hpp"
#include "core/hasher.hpp"

namespace butai::detail {

namespace {

// What a packed cell holds: no value, the first value that no earlier cell had, or 1 + an earlier value's number.
constexpr std::uint32_t packed_none = 0;
constexpr std::uint32_t packed_new = 1;

// The hash of all cells is the sum of these, so that one can be taken out again.
std::uint64_t share_of(Cell cell, std::uint64_t value_hash) {
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
    return scramble(scramble(place + golden_ratio) ^ value_hash);
}

}  // namespace

Cell CellValues::cell_in(CellGrid::Key key, std::size_t index) {
    const int at = static_cast<int>(index);
    return {key.second * CellGrid::side + at % CellGrid::side, key.first * CellGrid::side + at / CellGrid::side};
}

const Value* CellValues::find(Cell cell) const {
    const auto found = blocks_.find(CellGrid::key_of(cell.x, cell.y));
    const Choice choice = found != blocks_.end() ? found->second.choices[CellGrid::index_of(cell.x, cell.y)] : 0;
    return choice != 0 ? &palette_[choice - 1].value : nullptr;
}

void CellValues::set(Cell cell, const Value& value) {
    if (value.is_null() && find(cell) == nullptr) return;
    const auto block = blocks_.try_emplace(CellGrid::key_of(cell.x, cell.y)).first;
    clear(block->second, cell);
    if (!value.is_null()) fill(block->second, cell, choice_for(value));
    if (block->second.filled == 0) blocks_.erase(block);
}

CellValues::Choice CellValues::choice_for(const Value& value) {
    // With the type, as a property of 2.0 is not one of 2.
    const std::uint64_t hash = scramble(value.hash() + static_cast<std::uint64_t>(value.type()));
    Choice& choice = by_hash_[hash];
    if (choice != 0) return choice;
    if (unused_.empty()) {
        palette_.emplace_back();
        choice = static_cast<Choice>(palette_.size());
    } else {
        choice = unused_.back();
        unused_.pop_back();
    }
    palette_[choice - 1] = {value, hash, 0};
    return choice;
}

void CellValues::fill(Block& block, Cell cell, Choice choice) {
    PaletteEntry& entry = palette_[choice - 1];
    block.choices[CellGrid::index_of(cell.x, cell.y)] = choice;
    ++block.filled;
    ++entry.uses;
    hash_ += share_of(cell, entry.hash);
}

void CellValues::clear(Block& block, Cell cell) {
    const Choice choice = std::exchange(block.choices[CellGrid::index_of(cell.x, cell.y)], 0);
    if (choice == 0) return;
    PaletteEntry& entry = palette_[choice - 1];
    --block.filled;
    hash_ -= share_of(cell, entry.hash);
    if (--entry.uses > 0) return;
    by_hash_.erase(entry.hash);
    unused_.push_back(choice);
}

// The count of blocks; then each one's row, column and cells. A new value follows its cell, as JSON.
void CellValues::pack(Packer& out) const {
    std::vector<std::uint32_t> numbers(palette_.size());
    std::uint32_t last_number = packed_new;
    out.add_count(blocks_.size());
    for (const auto& [key, block] : blocks_) {
        out.add_int(key.first);
        out.add_int(key.second);
        for (const Choice choice : block.choices) {
            if (choice == 0) {
                out.add_count(packed_none);
            } else if (numbers[choice - 1] != 0) {
                out.add_count(numbers[choice - 1]);
            } else {
                numbers[choice - 1] = ++last_number;
                out.add_count(packed_new);
                out.add_text(to_json(palette_[choice - 1].value, JsonLayout::compact));
            }
        }
    }
}

CellValues CellValues::unpack(Unpacker& in) {
    const auto is_block = [](int place) {
        return place >= INT32_MIN / CellGrid::side && place <= INT32_MAX / CellGrid::side;
    };
    CellValues values;
    std::vector<Choice> seen;
    for (std::uint32_t left = in.take_count(); left > 0; --left) {
        const int row = in.take_int();
        const CellGrid::Key key{row, in.take_int()};
        const auto [place, is_new] = values.blocks_.try_emplace(key);
        if (!is_new || !is_block(key.first) || !is_block(key.second)) throw Error("a block of cells is out of place");
        Block& block = place->second;
        for (std::size_t i = 0; i < block.choices.size(); ++i) {
            const std::uint32_t number = in.take_count(seen.size() + packed_new);
            if (number == packed_none) continue;
            if (number == packed_new) seen.push_back(values.choice_for(parse_json(in.take_text())));
            const Choice choice = number == packed_new ? seen.back() : seen[number - packed_new - 1];
            values.fill(block, cell_in(key, i), choice);
        }
        if (block.filled == 0) values.blocks_.erase(place);
    }
    return values;
}

}  // namespace butai::detail
