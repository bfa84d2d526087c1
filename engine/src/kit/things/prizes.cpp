#include "butai/kit/prizes.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "butai/core/files.hpp"
#include "butai/kit/content.hpp"
#include "dialogue/script_outline.hpp"
#include "kit/world/map_files.hpp"
#include "map/map_asset.hpp"
#include "map/map_memory.hpp"

namespace butai::kit {

namespace {

/// A service.
struct PrizeList {
    std::optional<std::vector<Prize>> all;
};

void add_prizes_of_map(Assets& assets, const std::string& map, std::vector<Prize>& prizes) {
    const auto loaded = detail::MapAsset::share(assets, map);
    for (const detail::TiledLayer& layer : loaded->map.layers) {
        for (const detail::TiledObject& object : layer.objects) {
            const Properties& its = object.properties;
            const std::string item = its.get("item", "");
            if (item.empty()) continue;
            prizes.push_back({files::stem_of(map), object.name, item, its.get("count", 1), its.get("flag", "")});
        }
    }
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

const std::vector<Prize>& prizes_of(const Services& game) {
    auto& known = game.service<PrizeList>().all;
    if (known) return *known;
    std::vector<Prize> prizes;
    for (const std::string& map : detail::map_files(game.assets())) add_prizes_of_map(game.assets(), map, prizes);
    if (const DialogueScript* script = script_of(game)) add_prizes_of_script(*script, prizes);
    return known.emplace(std::move(prizes));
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
