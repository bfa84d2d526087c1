// What `--check` must know of this game: what its names refer to, and how the hero gets about.
#include <butai/check/checks.hpp>

#include "anchor/tuning.hpp"
#include "checks/hints.hpp"
#include "checks/text_boxes.hpp"
#include "hero/hero.hpp"
#include "subjects.hpp"
#include "terrain/terrain.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

// With the chain that she starts with, so that nothing needs the long one.
std::optional<Vec2> pull_to(MapScene& map, const MapObject& object, Vec2 from) {
    const Actor* post = object.actor();
    if (post == nullptr || distance(from, post->center()) > AnchorTuning{}.chain) return std::nullopt;
    if (wall_between(map, from, post->center(), post)) return std::nullopt;
    Hero& hero = Place::of(map).hero();
    hero.set_position(from - hero.hit_area().center());
    return hero.landing_by(*post);
}

// A limpet with a route is a post at either end of it.
std::optional<Vec2> pull_to_limpet(MapScene& map, const MapObject& object, Vec2 from) {
    const std::string route = object.get("route", "");
    for (const Vec2 point : route.empty() ? std::vector<Vec2>() : map.object(route).points()) {
        if (distance(from, point) <= AnchorTuning{}.chain && !wall_between(map, from, point)) return point;
    }
    return std::nullopt;
}

void add_names(Checks& checks) {
    checks.property("node", must_name::node(), "LostGoblin");
    checks.argument("button", 0, [](Game& game, const std::string& action) { game.input().label(action); });
}

void add_ways(Checks& checks) {
    for (const char* name : {"CrackedWall", "Pot", "Rock", "Den"}) checks.opens(name);
    checks.bars("gap");
    checks.way("Post", pull_to);
    checks.exempt([](const MapObject& object) { return object.class_name() == "Boat"; });
    checks.way("Pile", pull_to);
    checks.way("Limpet", pull_to_limpet);
    for (const char* show : {"Decal", "Seabird", "Vista"}) {
        checks.exempt([show](const MapObject& object) { return object.class_name() == show; });
    }
    // A stake that only shelters her in a fight bars no way.
    checks.exempt([](const MapObject& object) { return object.name().starts_with("cover_"); });
    // Marks for the camera, scenery, and what she works from afar.
    checks.exempt([](const MapObject& object) {
        const std::string& kind = object.class_name();
        return object.name().starts_with("view_") || kind == "StageProp" || kind.ends_with("Torch") ||
               kind == "Plate" || kind == "Crate" || kind == "Rock" || kind == "Slinger" || kind == "Snatcher";
    });
}

}  // namespace

void set_up_checks(Game& game) {
    auto& checks = game.service<Checks>();
    checks.skip("source");
    add_names(checks);
    add_ways(checks);
    register_text_boxes(game);
    add_playtest_hints(game);
}

}  // namespace isle
