#include "butai/kit/prizes.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "butai/core/files.hpp"
#include "butai/kit/content.hpp"
#include "core/threads.hpp"
#include "dialogue/script_outline.hpp"
#include "graphics/picture_cache.hpp"
#include "kit/world/map_files.hpp"
#include "map/map_asset.hpp"
#include "map/map_memory.hpp"

namespace butai::kit {

namespace {

/// A service.
struct PrizeList {
    std::optional<std::vector<Prize>> all;
    std::optional<std::vector<Prize>> read_ahead;  ///< Those of the maps.
    std::future<void> reading;                     ///< Last, as its destructor waits for the thread that fills that.
};

struct MapFile {
    std::string path;
    std::string project;
};

std::vector<MapFile> maps_with_projects(Assets& assets) {
    std::vector<MapFile> maps;
    for (const std::string& name : detail::map_files(assets)) {
        const std::string path = assets.path_of(name);
        const bool beside_last = !maps.empty() && files::folder_of(maps.back().path) == files::folder_of(path);
        maps.push_back({path, beside_last ? maps.back().project : detail::MapAsset::project_of(assets, path)});
    }
    return maps;
}

// It touches nothing of the game's, so any thread may call it.
std::vector<Prize> prizes_in(const std::vector<MapFile>& maps) {
    std::vector<Prize> prizes;
    Warnings unheard(Warnings::Echo::quiet);  // A map gives its warnings when it is entered.
    std::map<std::string, detail::TilesetCache> tilesets;
    detail::TiledMap map;  // Kept while the next is read, which shares its tilesets.
    for (const auto& [path, project] : maps) {
        map = detail::read_tiled_map(path, unheard, project, tilesets[project]);
        for (const detail::TiledLayer& layer : map.layers) {
            for (const detail::TiledObject& object : layer.objects) {
                const Properties& its = object.properties;
                const std::string item = its.get("item", "");
                if (item.empty()) continue;
                prizes.push_back({files::stem_of(path), object.name, item, its.get("count", 1), its.get("flag", "")});
            }
        }
    }
    return prizes;
}

// An item or a count that is worked out while the script runs cannot be known here.
void add_prizes_of_script(const DialogueScript& script, std::vector<Prize>& prizes) {
    for (const auto& [source, name, arguments, compared] : detail::outline_of(script).commands) {
        if (name != "find" || arguments.empty() || std::ranges::any_of(arguments, &Value::is_null)) continue;
        Prize prize{.item = arguments[0].as_string()};
        if (arguments.size() > 1) {
            const std::string& count = arguments[1].as_string();
            std::from_chars(count.data(), count.data() + count.size(), prize.count);
        }
        prizes.push_back(std::move(prize));
    }
}

}  // namespace

void expect_prizes(const Services& game) {
    auto& list = game.service<PrizeList>();
    if (list.all || list.reading.valid() || !detail::PictureCache::of(game.assets()).decodes_ahead()) return;
    list.reading = detail::start_thread([&list, maps = maps_with_projects(game.assets())] {
        try {
            list.read_ahead = prizes_in(maps);
        } catch (const std::exception&) {
            return;  // The first count reads them again, and throws there.
        }
    });
}

const std::vector<Prize>& prizes_of(const Services& game) {
    auto& list = game.service<PrizeList>();
    if (list.all) return *list.all;
    if (list.reading.valid()) list.reading.wait();
    std::vector<Prize> prizes = list.read_ahead ? *list.read_ahead : prizes_in(maps_with_projects(game.assets()));
    if (const DialogueScript* script = script_of(game)) add_prizes_of_script(*script, prizes);
    return list.all.emplace(std::move(prizes));
}

int prize_total(const Services& game, std::string_view item) {
    int total = 0;
    for (const Prize& prize : prizes_of(game)) {
        if (prize.item == item) total += prize.count;
    }
    return total;
}

bool is_claimed(const Services& game, const Prize& prize) {
    for (const auto& [map, memory] : game.state<detail::MapMemory>().maps) {
        if (files::stem_of(map) != prize.map) continue;
        const auto objects = memory.objects.all_by_key();
        const auto object = objects.find(prize.object);
        if (object == objects.end()) continue;
        for (const auto& [key, value] : object->second) {
            if ((key == "open" || key == "taken") && value == Value(true)) return true;
        }
    }
    return false;
}

}  // namespace butai::kit
