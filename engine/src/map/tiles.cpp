#include <ostream>

#include "map/live_map.hpp"

namespace butai {

using detail::Gid;

void Cell::fields(Fields& field) {
    field("x", x);
    field("y", y);
}

void Tile::fields(Fields& field) {
    field("tileset", tileset);
    field("id", id);
    field("flip_x", flip_x);
    field("flip_y", flip_y);
    field("flip_diagonal", flip_diagonal);
    field("turn_120", turn_120);
}

std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '(' << std::to_string(cell.x) << ", " << std::to_string(cell.y) << ')';
}

std::ostream& operator<<(std::ostream& out, const Tile& tile) {
    return out << tile.tileset << ':' << std::to_string(tile.id) << (tile.flip_x ? " flip_x" : "")
               << (tile.flip_y ? " flip_y" : "") << (tile.flip_diagonal ? " flip_diagonal" : "")
               << (tile.turn_120 ? " turn_120" : "");
}

Cell Tiles::cell_at(Vec2 point) const {
    if (!point.finite()) throw Error("cell_at needs a finite point");
    return map_->projection().cell_at(point);
}

Rect Tiles::area_of(Cell cell) const { return map_->projection().area_of(cell); }

bool Tiles::contains(Cell cell) const { return map_->map().bounds.contains(cell.x, cell.y); }

std::optional<Tile> Tiles::get(std::string_view layer, Cell cell) const {
    return map_->tile_of(map_->at(map_->layer_named(layer), cell));
}

const Properties& Tiles::properties(std::string_view layer, Cell cell) const {
    return map_->properties(map_->layer_named(layer), cell);
}

bool Tiles::flag(Cell cell, std::string_view property) const {
    const auto& layers = map_->map().layers;
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        if (layers[layer].kind != detail::TiledLayer::Kind::tiles) continue;
        const Properties& found = map_->properties(layer, cell);
        if (found.has(property)) return found.get<bool>(property);
    }
    return false;
}

void Tiles::set(std::string_view layer, Cell cell, const std::optional<Tile>& tile, Keep keep) {
    Gid gid = 0;
    if (tile) {
        gid = map_->gid_of(tile->tileset, tile->id) | (tile->flip_x ? detail::gid_flip_x : 0) |
              (tile->flip_y ? detail::gid_flip_y : 0) | (tile->flip_diagonal ? detail::gid_swap_axes : 0) |
              (tile->turn_120 ? detail::gid_turn_120 : 0);
    }
    const std::size_t index = map_->layer_named(layer);
    if (keep == Keep::for_good) map_->keep_tile(index, cell, gid, detail::LiveMap::OwnProperties::go);
    map_->show_tile(index, cell, gid, detail::LiveMap::OwnProperties::go);
}

void Tiles::set_property(std::string_view layer, Cell cell, std::string_view name, const Value& value, Keep keep) {
    // In a map file such a value counts as not set, but here it is the game's own slip.
    if ((name == "solid" || name == "floor") && !value.is_null() && value.type() != Value::Type::boolean)
        throw Error({map_->map().path}, "a cell's property \"" + std::string(name) + "\" must be a truth value");
    if (name == "tags" && !value.is_null() && value.type() != Value::Type::string)
        throw Error({map_->map().path}, "a cell's property \"tags\" must be text");
    map_->set_property(map_->layer_named(layer), cell, name, value, keep);
}

}  // namespace butai
