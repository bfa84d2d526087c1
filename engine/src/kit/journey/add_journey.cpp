#include <algorithm>

#include "butai/check/checks.hpp"
#include "butai/core/files.hpp"
#include "butai/kit/classes.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/journey.hpp"
#include "butai/kit/local_map.hpp"
#include "butai/kit/save_point.hpp"
#include "butai/kit/screens.hpp"
#include "butai/kit/set_up.hpp"
#include "butai/playtest/guide.hpp"
#include "butai/rpg/travel.hpp"
#include "core/native_path.hpp"
#include "dialogue/script_outline.hpp"
#include "formats/picture_codec.hpp"
#include "graphics/picture_cache.hpp"
#include "kit/checks/readable_script.hpp"
#include "kit/journey/logbook.hpp"
#include "playtest/guide_rules.hpp"

namespace butai::kit {

namespace {

// A script that cannot be read is a fault for whoever needs it first.
void add_ending_as_goal(Game& game) {
    const DialogueScript* script = detail::readable_script(game);
    if (script == nullptr) return;
    if (std::ranges::count(detail::outline_of(*script).commands, "ending", &detail::ScriptOutline::Use::name) == 0)
        return;
    game.service<playtest::Guide>().goal("the ending", [](const Game& it) { return it.state<Journey>().ended; });
}

// These folders hold what any map may show. A map's own tiles are decoded on the way to it.
void decode_pictures_ahead(Assets& assets) {
    constexpr std::size_t most_bytes = std::size_t{48} << 20;
    auto& pictures = detail::PictureCache::of(assets);
    if (!pictures.decodes_ahead()) return;
    std::vector<std::string> paths;
    for (const char* name : {"sprites", "portraits", "ui", "backdrops"}) {
        const std::string folder = files::join(assets.folder(), name);
        if (!detail::is_folder(folder)) continue;
        std::ranges::copy_if(detail::files_below(folder), std::back_inserter(paths), detail::is_picture_file);
    }
    pictures.keep_ahead(paths, most_bytes);
}

}  // namespace

void add_journey(Game& game) {
    game.service<Config>().define("first_map", "");
    game.service<Classes>().of_maps.push_back({"title"});
    add_class<SavePoint>(game, "SavePoint", {{"sheet"}});
    on_each_place(game, "journey", [](Place& place) { place.spawn<detail::Logbook>(place); });
    detail::autoplay::GuideRules::of(game).bookkeeping = {Journey::key, Explored::key};

    auto& checks = game.service<Checks>();
    checks.add([](Game& checked, Faults& faults) {
        if (!checked.service<Config>().text("first_map").empty()) faults.attempt([&] { first_map(checked); });
    });
    checks.add([](MapScene& map, Faults& faults) { faults.attempt([&] { map.properties().get("title", ""); }); });
}

void start(Game& game) {
    // The built-in files would hide that the game's own are all missing.
    if (!detail::is_folder(game.assets().folder())) game.assets().path_of("maps");
    add_ending_as_goal(game);
    decode_pictures_ahead(game.assets());
    const std::string& map = game.options().map;
    if (!map.empty()) {
        equip_for(game, map);
        game.service<Travel>().start({.map = map});
        return;
    }
    // A wrong row is a fault of its own, which must not keep `--check` from the maps.
    auto& checks = game.service<Checks>();
    if (checks.first_map.empty() && !Faults().attempt([&] { checks.first_map = first_map(game); })) {
        checks.add([](Game& checked, Faults& faults) { faults.attempt([&] { first_map(checked); }); });
    }
    game.service<Screens>().title(game);
}

}  // namespace butai::kit
