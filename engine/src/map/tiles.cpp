#include <ostream>

#include "map/live_map.hpp"

namespace butai {

using detail::Gid;

std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '(' << std::to_string(cell.x) << ", " << std::to_string(cell.y) << ')';
}

std::ostream& operator<<(std::ostream& out, const Tile& tile) {
    return out << tile.tileset << ':' << std::to_string(tile.id) << (tile.flip_x ? " flip_x" : "")
               << (tile.flip_y ? " flip_y" : "") << (tile.flip_diagonal ? " flip_diagonal" : "");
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
              (tile->flip_y ? detail::gid_flip_y : 0) | (tile->flip_diagonal ? detail::gid_swap_axes : 0);
    }
    map_->set(map_->layer_named(layer), cell, gid, keep);
}

void Tiles::set_property(std::string_view layer, Cell cell, std::string_view name, const Value& value, Keep keep) {
    map_->set_property(map_->layer_named(layer), cell, name, value, keep);
}

}  // namespace butai
