#include "butai/core/files.hpp"
#include "formats/tiled/tiled.hpp"
#include "report.hpp"

namespace butai::tool {

namespace {

using detail::TiledLayer;
using detail::TiledMap;

Value describe(const TiledLayer& layer) {
    switch (layer.kind) {
        case TiledLayer::Kind::tiles: return Value::Map{{"name", layer.path}, {"tiles", layer.cells.count()}};
        case TiledLayer::Kind::objects: return Value::Map{{"name", layer.path}, {"objects", layer.objects.size()}};
        default: return Value::Map{{"name", layer.path}, {"image", layer.image.path}};
    }
}

Value describe(const TiledMap& map) {
    constexpr const char* orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    std::size_t tiles = 0;
    std::size_t objects = 0;
    Value::List layers;
    for (const TiledLayer& layer : map.layers) {
        tiles += layer.cells.count();
        objects += layer.objects.size();
        layers.push_back(describe(layer));
    }
    Value::List tilesets;
    for (const auto& [first_gid, tileset] : map.tilesets) {
        tilesets.emplace_back(Value::Map{{"name", tileset->name}, {"first_gid", first_gid}});
    }
    return Value::Map{{"orientation", orientations[static_cast<int>(map.orientation)]},
                      {"infinite", map.infinite},
                      {"width", map.bounds.width()},
                      {"height", map.bounds.height()},
                      {"tile_width", map.tile_width},
                      {"tile_height", map.tile_height},
                      {"tiles", tiles},
                      {"objects", objects},
                      {"layers", layers},
                      {"tilesets", tilesets}};
}

Value describe(const detail::TiledWorld& world, Warnings& warnings) {
    Value facts = Value::Map{{"tiles", 0}, {"objects", 0}, {"maps", Value::List{}}};
    for (const auto& place : world.maps) {
        const Value map = describe(detail::read_tiled_map(place.map, warnings));
        Value entry = Value::Map{{"name", place.map},
                                 {"x", static_cast<std::int64_t>(place.area.x)},
                                 {"y", static_cast<std::int64_t>(place.area.y)}};
        for (const char* key : {"tiles", "objects"}) {
            entry[key] = map.at(key);
            facts[key] = facts[key].as_int() + map.at(key).as_int();
        }
        facts["maps"].as_list().push_back(entry);
    }
    return facts;
}

int run_map_info(const Arguments& arguments) {
    const std::string path = arguments.text("FILE");
    Warnings warnings;
    print_report(files::extension_of(path) == ".world" ? describe(detail::read_tiled_world(path), warnings)
                                                       : describe(detail::read_tiled_map(path, warnings)),
                 arguments);
    return 0;
}

}  // namespace

Command map_info_command() {
    return {"map info",
            "Describe a Tiled map or world",
            {{"FILE", "A map, in XML or JSON, or a .world"}, json_flag()},
            run_map_info};
}

}  // namespace butai::tool
