#include <charconv>
#include <utility>

#include "formats/tiled/reading.hpp"

namespace butai::detail {

namespace {

constexpr int most_terrains = 255;  // Tiled keeps a corner's terrain in one byte.

// A JSON list or text between commas, of exactly `count` numbers. A blank is -1.
std::vector<int> read_list(const Element& list, std::size_t count) {
    std::vector<int> numbers;
    numbers.reserve(list.children.size());
    for (const Element& item : list.children) numbers.push_back(static_cast<int>(item.as_integer(-1, most_terrains)));
    Element item{list.name, {}, {}, {}, list.file, list.line, Element::Kind::plain};
    for (std::size_t at = 0; list.kind == Element::Kind::plain && at <= list.text.size() && numbers.size() <= count;) {
        const std::size_t end = std::min(list.text.find(',', at), list.text.size());
        item.text = list.text.substr(at, end - at);
        numbers.push_back(item.text.empty() ? -1 : static_cast<int>(item.as_integer(-1, most_terrains)));
        at = end + 1;
    }
    if (numbers.size() != count) list.fail(in_quotes(list.name) + " must hold " + std::to_string(count) + " numbers");
    return numbers;
}

// Before Tiled 1.5, a hexadecimal digit each, from the lowest.
std::vector<int> read_wang_id(const Element& id) {
    if (!id.text.starts_with("0x")) return read_list(id, 8);
    std::uint32_t digits = 0;
    if (std::from_chars(id.text.data() + 2, id.text.data() + id.text.size(), digits, 16).ec != std::errc{}) {
        id.fail("\"wangid\" must be a hexadecimal number, not " + in_quotes(id.text));
    }
    std::vector<int> numbers(8);
    for (int& number : numbers) number = static_cast<int>(std::exchange(digits, digits >> 4) & 15);
    return numbers;
}

int add_terrains(TiledTerrainSet& set, const Element& node, std::string_view tag, std::string_view holder) {
    for (const Element* terrain : node.groups(tag, holder)) set.terrains.push_back(terrain->string("name"));
    if (set.terrains.size() > most_terrains) node.fail("a terrain set has more terrains than the limit of 255");
    return static_cast<int>(set.terrains.size());
}

std::uint8_t checked(const TiledTerrainSet& set, const Element& node, int terrain) {
    if (terrain > static_cast<int>(set.terrains.size()))
        node.fail("the tile is marked with a terrain that the set lacks");
    return static_cast<std::uint8_t>(std::max(terrain, 0));
}

TiledTerrainSet read_wang_set(const Element& node) {
    TiledTerrainSet set{node.string("name"), {}, {}};
    const int old_edges = add_terrains(set, node, "wangedgecolor", "edgecolors");
    add_terrains(set, node, "wangcornercolor", "cornercolors");
    add_terrains(set, node, "wangcolor", "colors");
    for (const Element* tile : node.groups("wangtile", "wangtiles")) {
        const std::vector<int> marks = read_wang_id(tile->at("wangid"));
        if (tile->flag("hflip") || tile->flag("vflip") || tile->flag("dflip")) continue;  // Repeats an unflipped one.
        auto& pattern = set.tiles[tile->integer("tileid", 0, tiled_limits::tiles)];
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            pattern[i] = checked(set, *tile, marks[i] + (i % 2 == 1 && marks[i] > 0 ? old_edges : 0));
        }
    }
    return set;
}

TiledTerrainSet read_old_terrains(const Element& tileset) {
    TiledTerrainSet set{"Terrains", {}, {}};
    add_terrains(set, tileset, "", "terraintypes");
    if (add_terrains(set, tileset, "", "terrains") == 0) return set;
    for (const Element* tile : tileset.groups("tile", "tiles")) {
        const Element* marks = tile->find("terrain");
        if (marks == nullptr) continue;
        const std::vector<int> corners = read_list(*marks, 4);  // Top left, top right, bottom left, bottom right.
        const auto corner = [&](std::size_t i) { return checked(set, *tile, corners[i] + 1); };
        set.tiles[read_tile_id(*tile)] = {0, corner(1), 0, corner(3), 0, corner(2), 0, corner(0)};
    }
    return set;
}

}  // namespace

std::vector<TiledTerrainSet> read_terrain_sets(const Element& tileset) {
    std::vector<TiledTerrainSet> sets;
    for (const Element* set : tileset.groups("", "wangsets")) sets.push_back(read_wang_set(*set));
    if (TiledTerrainSet old = read_old_terrains(tileset); !old.terrains.empty()) sets.push_back(std::move(old));
    return sets;
}

}  // namespace butai::detail
