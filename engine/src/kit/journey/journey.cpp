#include "butai/kit/journey.hpp"

#include <algorithm>

#include "butai/core/files.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/elevation.hpp"
#include "butai/kit/place.hpp"
#include "butai/navigation/paths.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/travel.hpp"
#include "butai/text/strings.hpp"
#include "kit/elevation/terraces.hpp"
#include "kit/journey/logbook.hpp"
#include "kit/screens/parts.hpp"
#include "kit/screens/plain_words.hpp"
#include "kit/world/map_files.hpp"
#include "map/map_names.hpp"

namespace butai::kit {

namespace {

constexpr int waking_steps = 30;

MapScene& wake_at(Services& game, const Entrance& entrance) {
    MapScene& map = game.service<Travel>().start(entrance);
    map.fade_in(waking_steps);
    return map;
}

// Crates and gates are back as the map has them, which may have shut the hero in.
bool has_way_out(const Place& place, const Journey& journey) {
    const auto& terraces = detail::Terraces::of(place);
    const auto reaches = [&](Vec2 goal) {
        const detail::Footing from{place.hero().center(), elevation_of(place.hero())};
        for (int elevation = 0; terraces.top() > 0 && elevation <= terraces.top(); ++elevation) {
            const std::optional<Vec2> leg = terraces.first_leg(place.hero(), from, {goal, elevation});
            if (leg && *leg != goal && find_path(place.hero(), *leg, {.within = 16}).complete) return true;
        }
        return find_path(place.hero(), goal, {.within = 16, .limit = 1 << 18}).complete;
    };
    if (reaches(journey.checkpoint.at.value_or(journey.stood->came_in))) return true;
    return std::ranges::any_of(place.all<Actor>("door"), [&](const Actor& door) { return reaches(door.center()); });
}

bool continue_where_it_stood(Services& game, const Journey& journey) {
    const Journey::Foothold& stood = *journey.stood;
    const Place& place = Place::of(wake_at(game, {journey.checkpoint.map, continued_spot, stood.at, stood.facing}));
    const Hero& hero = place.hero();
    return detail::layout_of(place) == stood.layout && hero.fits_at(hero.position()) && has_way_out(place, journey);
}

std::string default_first_map(const Assets& assets) {
    const std::vector<std::string> maps = detail::map_files(assets);
    if (maps.empty()) {
        throw Error({detail::map_folder(assets)}, "there is no map to begin in; save one from Tiled as maps/start.tmx");
    }
    const auto start = std::ranges::find(maps, "start", [](const std::string& path) { return files::stem_of(path); });
    return start != maps.end() ? *start : maps.front();
}

}  // namespace

void Journey::Foothold::fields(Fields& field) {
    field("at", at);
    field("facing", facing);
    field("came_in", came_in);
    field("layout", layout);
}

void Journey::fields(Fields& field) {
    field("checkpoint", checkpoint);
    field("stood", stood);
    field("steps", steps);
    field("ended", ended);
}

std::string Journey::place() const { return files::stem_of(checkpoint.map); }

std::string first_map(const Services& game) {
    auto& config = game.service<Config>();
    config.define("first_map", "");
    const std::string named = config.text("first_map");
    if (named.empty()) return default_first_map(game.assets());
    try {
        return detail::asset_name_of(game.assets(), detail::find_map(game.assets(), named));
    } catch (const Error& error) {
        config.fail("first_map", std::string("is wrong: ") + error.what());
    }
}

void begin_journey(Services& game) {
    const std::string map = first_map(game);
    game.states().reset();
    wake_at(game, {.map = map});
}

void resume_journey(Services& game) {
    const Journey journey = game.state<Journey>();
    try {
        if (journey.stood && continue_where_it_stood(game, journey)) return;
    } catch (const Error& error) {
        game.assets().warnings().add(error.what());
    }
    return_to_checkpoint(game);
}

// A save may be older than the maps, and name a spot or a whole map that is gone, or a place that is now a wall.
void return_to_checkpoint(Services& game) {
    const Entrance checkpoint = game.state<Journey>().checkpoint;
    for (const Entrance& entrance : {checkpoint, Entrance{.map = checkpoint.map}}) {
        try {
            Place& place = Place::of(wake_at(game, entrance));
            if (!entrance.at || detail::step_aside(place.hero())) return;
        } catch (const Error& error) {
            game.assets().warnings().add(error.what());
        }
    }
    wake_at(game, {.map = first_map(game)});
}

std::string place_name(const MapScene& map) {
    const std::string stem = files::stem_of(map.entrance().map);
    if (map.service<Strings>().has("place." + stem)) return "place." + stem;
    const std::string title = map.properties().get("title", "");
    return title.empty() ? detail::in_words(stem) : title;
}

SaveSummary journey_summary(const Services& game) {
    const Place& place = Place::current(game);
    return {.place = place_name(place), .steps = game.state<Journey>().steps, .extra = detail::slot_badges(place)};
}

bool can_save(const Services& game) {
    bool alive = false;
    for (const Scene* scene : game.scenes()) {
        if (DialogueBox::in(*scene) != nullptr) return false;
        if (const auto* place = dynamic_cast<const Place*>(scene)) alive = !place->hero().life().dead();
    }
    return alive;
}

bool autosave(Services& game) {
    try {
        game.service<Saves>().save(Saves::autosave, game.states(), journey_summary(game));
        return true;
    } catch (const Error& error) {
        game.assets().warnings().add(error.what());
        return false;
    }
}

}  // namespace butai::kit
