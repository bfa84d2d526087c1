#include "map/live_map.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "formats/element.hpp"
#include "formats/property.hpp"

namespace butai::detail {

namespace {

constexpr int flag_shift = 28;
constexpr int most_recall_warnings = 100;

}  // namespace

void MapMemory::Change::fields(Fields& field) {
    field("layer", layer);
    field("x", x);
    field("y", y);
    field("tileset", tileset);
    field("id", id);
    field("flips", flips);
    if (field.reading() || !properties.empty()) field("properties", properties);
}

void MapMemory::OfMap::fields(Fields& field) {
    field("cells", cells);
    field("objects", objects);
}

void MapMemory::fields(Fields& field) { field("maps", maps); }

LiveMap::LiveMap(std::shared_ptr<const LoadedMap> loaded) : loaded_(std::move(loaded)), layers_(map().layers.size()) {
    for (std::size_t i = 0; i < layers_.size(); ++i) layers_[i].reach = loaded_->layer_reach[i];
    none_ = PropertyAccess::make({}, "the cell", {map().path});
}

void LiveMap::recall(StateStore& state, std::string name, Warnings& warnings) {
    state_ = &state;
    name_ = std::move(name);
    const auto& maps = std::as_const(state).get<MapMemory>().maps;
    const auto found = maps.find(name_);
    if (found == maps.end()) return;
    int left_out = 0;
    for (const auto& [key, change] : found->second.cells) {
        // The map may have been edited since the game was saved, which is no reason to refuse the save.
        try {
            const std::size_t layer = layer_named(change.layer);
            const Gid gid = change.tileset.empty() ? 0 : gid_of(change.tileset, change.id);
            set(layer, {change.x, change.y}, gid | static_cast<Gid>(change.flips) << flag_shift, Keep::for_visit);
            for (const auto& [property, value] : change.properties) {
                set_property(layer, {change.x, change.y}, property, value, Keep::for_visit);
            }
        } catch (const Error& error) {
            if (++left_out <= most_recall_warnings) {
                warnings.add(std::string(error.what()) + " (a saved change to the map is left out)");
            } else {
                warnings.add(Source{map().path}.describe("further saved changes to the map are left out"));
            }
        }
    }
}

std::size_t LiveMap::layer_named(std::string_view name) const {
    const auto& layers = map().layers;
    for (const auto word : {&TiledLayer::path, &TiledLayer::name}) {
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if (layers[i].kind == TiledLayer::Kind::tiles && layers[i].*word == name) return i;
        }
    }
    std::vector<std::string> names;
    for (const TiledLayer& layer : layers) {
        if (layer.kind == TiledLayer::Kind::tiles) names.push_back(layer.name);
    }
    throw Error({map().path}, fmt::format("there is no tile layer {}{}", in_quotes(name), did_you_mean(name, names)));
}

Gid LiveMap::gid_of(std::string_view tileset, int id) const {
    std::vector<std::string> names;
    for (const auto& use : map().tilesets) {
        if (use.tileset->name != tileset) continue;
        const Gid gid = use.first_gid + static_cast<Gid>(id);
        if (use.tileset->has(id) && map().find_tile(gid).tileset == use.tileset.get()) return gid;
        throw Error({map().path}, fmt::format("the tileset {} has no tile {}", in_quotes(tileset), id));
    }
    for (const auto& use : map().tilesets) names.push_back(use.tileset->name);
    throw Error({map().path},
                fmt::format("there is no tileset {}{}", in_quotes(tileset), did_you_mean(tileset, names)));
}

std::optional<Tile> LiveMap::tile_of(Gid gid) const {
    const auto ref = map().find_tile(gid);
    if (ref.tileset == nullptr) return std::nullopt;
    return Tile{ref.tileset->name, ref.id, (gid & gid_flip_x) != 0, (gid & gid_flip_y) != 0,
                (gid & gid_swap_axes) != 0};
}

const CellGrid::Block* LiveMap::block(std::size_t layer, CellGrid::Key key) const {
    const auto changed = layers_[layer].blocks.find(key);
    return changed != layers_[layer].blocks.end() ? &changed->second : map().layers[layer].cells.block(key);
}

Gid LiveMap::at(std::size_t layer, Cell cell) const {
    const CellGrid::Block* cells = block(layer, CellGrid::key_of(cell.x, cell.y));
    return cells != nullptr ? (*cells)[CellGrid::index_of(cell.x, cell.y)] : 0;
}

const Properties* LiveMap::own_properties(std::size_t layer, Cell cell) const {
    const auto found = layers_[layer].properties.find({cell.x, cell.y});
    return found != layers_[layer].properties.end() ? &found->second.merged : nullptr;
}

const Properties& LiveMap::properties(std::size_t layer, Cell cell) const {
    if (const Properties* own = own_properties(layer, cell)) return *own;
    const TiledMap::TileRef ref = map().find_tile(at(layer, cell));
    const TiledTile* tile = ref.tileset != nullptr ? ref.tileset->tile(ref.id) : nullptr;
    return tile != nullptr ? tile->properties : none_;
}

void LiveMap::check_inside(Cell cell) const {
    if (map().bounds.contains(cell.x, cell.y)) return;
    throw Error({map().path}, fmt::format("the cell ({}, {}) is outside the map", cell.x, cell.y));
}

void LiveMap::set(std::size_t layer, Cell cell, Gid gid, Keep keep) {
    check_inside(cell);
    Layer& changes = layers_[layer];
    const CellGrid::Key key = CellGrid::key_of(cell.x, cell.y);
    const CellGrid::Block* before = block(layer, key);
    auto& cells = changes.blocks.try_emplace(key, before != nullptr ? *before : CellGrid::Block{}).first->second;
    cells[CellGrid::index_of(cell.x, cell.y)] = gid;
    changes.properties.erase({cell.x, cell.y});
    changes.bounds = changes.bounds.joined(CellGrid::box_of(key));
    if (const auto ref = map().find_tile(gid); ref.tileset != nullptr) {
        changes.reach = std::max(changes.reach, loaded_->tileset_reach[ref.tileset_index]);
    }
    changed(layer, cell, keep);
}

void LiveMap::set_property(std::size_t layer, Cell cell, std::string_view name, const Value& value, Keep keep) {
    check_inside(cell);
    const bool nested = value.type() == Value::Type::list || value.type() == Value::Type::map;
    if (nested || (value.is_number() && !std::isfinite(value.as_real()))) {
        throw Error({map().path}, fmt::format("a cell's property {} must be a truth value, a finite number or text",
                                              in_quotes(name)));
    }
    auto old = layers_[layer].properties.extract({cell.x, cell.y});
    CellProperties own{old ? std::move(old.mapped().values) : Value::Map{}, properties(layer, cell)};
    own.values[std::string(name)] = value;
    std::erase_if(own.values, [](const auto& entry) { return entry.second.is_null(); });
    PropertyAccess::override_with(own.merged, own.values);
    if (!own.values.empty()) layers_[layer].properties[{cell.x, cell.y}] = std::move(own);
    changed(layer, cell, keep);
}

void LiveMap::changed(std::size_t layer, Cell cell, Keep keep) {
    changed_blocks.insert(CellGrid::key_of(cell.x, cell.y));
    if (on_change) on_change(cell);
    if (keep == Keep::for_good) remember(layer, cell);
}

void LiveMap::remember(std::size_t layer, Cell cell) {
    const Gid gid = at(layer, cell);
    const TiledMap::TileRef ref = map().find_tile(gid);
    const auto own = layers_[layer].properties.find({cell.x, cell.y});
    const std::string& path = map().layers[layer].path;
    state_->get<MapMemory>().maps[name_].cells[fmt::format("{} {},{}", path, cell.x, cell.y)] = {
        path,
        cell.x,
        cell.y,
        ref.tileset != nullptr ? ref.tileset->name : "",
        ref.id,
        static_cast<int>(gid >> flag_shift),
        own != layers_[layer].properties.end() ? own->second.values : Value::Map{}};
}

}  // namespace butai::detail
