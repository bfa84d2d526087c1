#include <algorithm>

#include "butai/app/game.hpp"
#include "butai/core/files.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/map/map_scene.hpp"
#include "formats/tiled/tiled.hpp"
#include "map/map_faults.hpp"
#include "readers.hpp"

namespace butai::fuzz {

namespace {

// Builds its walls, props and doors, going past unknown classes as a content check does, and records one frame.
void play_map(const std::string& path) {
    Game game({.view_size = {64, 64}, .assets = stage()});
    game.assets().warnings() = Warnings(Warnings::Echo::quiet);
    game.service<detail::MapFaults>().report = [](const std::string& fault) { check_message(fault); };
    const MapScene& scene = game.start<MapScene>(path);
    for (const std::string& name : scene.properties().names()) attempt([&] { scene.properties().get<Value>(name); });
    game.step();
    Canvas canvas(game.assets(), game.view_size());
    game.render(canvas);
}

std::string map_around(const std::string& body) {
    return put("host.tmx", "<map width='4' height='2' tilewidth='16' tileheight='16'>" + body + "</map>");
}

// Lays out its first tiles, flipped in each way.
void play_tileset() {
    const std::string use = "<tileset firstgid='1' source='input'/>";
    Warnings warnings(Warnings::Echo::quiet);
    const auto tileset = detail::read_tiled_map(map_around(use), warnings).tilesets[0].tileset;
    std::string cells;
    std::string objects;
    auto described = tileset->tiles.begin();
    for (detail::Gid i = 0; i < 8; ++i) {
        const int id = described != tileset->tiles.end() ? described++->first : static_cast<int>(i);
        const std::string gid = std::to_string(tileset->has(id) ? static_cast<detail::Gid>(id + 1) | i << 29 : 0);
        cells += gid + ",";
        objects += "<object y='20' rotation='" + std::to_string(i * 30) + "' gid='" + gid + "'/>";
    }
    play_map(map_around(use + "<layer><data>" + cells + "</data></layer><objectgroup>" + objects + "</objectgroup>"));
}

// A map, a world, a template or a tileset, in XML or JSON, told apart by their words.
void read_tiled(const std::string& bytes) {
    if (leaves_stage(bytes)) return;
    const std::string path = put("input", bytes);
    const auto has = [&](std::string_view word) { return bytes.find(word) != std::string::npos; };
    if (has("<map") || has("\"layers\"")) {
        play_map(path);
    } else if (has("\"maps\"") || has("\"patterns\"")) {
        detail::read_tiled_world(path);
    } else if (has("<template") || has("\"object\":")) {
        play_map(map_around(
            "<objectgroup><object template='input'/><object template='input' type='Wall' x='9'/></objectgroup>"));
    } else {
        play_tileset();
    }
}

Inputs tiled_seeds() {
    Inputs seeds = files_in("tests/fixtures/maps", "");
    std::erase_if(seeds, [](const std::string& bytes) { return bytes.starts_with("\x89PNG"); });
    for (const char* name : {"camp_props.tsx", "paving.tsx"}) {
        seeds.push_back(replaced(files_in("assets/tilesets", name)[0], "source=\"", "source=\"tilesets/"));
    }
    seeds.push_back(replaced(replaced(files_in("assets/maps", "shop.tmx")[0], "../", ""), "\"Door\"", "\"Spot\""));
    return seeds;
}

}  // namespace

const Reader maps{"maps", read_tiled, tiled_seeds};

}  // namespace butai::fuzz
