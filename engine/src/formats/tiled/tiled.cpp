#include "formats/tiled/tiled.hpp"

namespace butai::detail {

bool TiledTileset::has(int id) const { return id >= 0 && (id < count || (count == 0 && tiles.contains(id))); }

const TiledTile* TiledTileset::tile(int id) const {
    const auto found = tiles.find(id);
    return found != tiles.end() ? &found->second : nullptr;
}

const TiledImage& TiledTileset::image_of(int id) const { return id < count ? image : tiles.at(id).image; }

Rect TiledTileset::area_of(int id) const {
    if (id >= count) return tiles.at(id).area;
    const int column = id % columns;
    const int row = id / columns;
    return {{margin + column * (tile_size.width + spacing), margin + row * (tile_size.height + spacing)}, tile_size};
}

int TiledTileset::id_end() const { return count > 0 || tiles.empty() ? count : tiles.rbegin()->first + 1; }

TiledMap::TileRef TiledMap::find_tile(Gid gid) const {
    gid &= gid_tile_bits;
    auto use = std::ranges::upper_bound(tilesets, gid, {}, &TilesetUse::first_gid);
    if (use == tilesets.begin()) return {};
    const int id = static_cast<int>(gid - (--use)->first_gid);
    if (!use->tileset->has(id)) return {};
    return {use->tileset.get(), id, static_cast<std::size_t>(use - tilesets.begin())};
}

}  // namespace butai::detail
