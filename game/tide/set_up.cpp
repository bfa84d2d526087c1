#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>
#include <butai/map/map_scene.hpp>
#include <optional>

#include "subjects.hpp"
#include "tide/blowhole.hpp"
#include "tide/clam.hpp"
#include "tide/pile.hpp"
#include "tide/pontoon.hpp"
#include "tide/sluice.hpp"
#include "tide/tide.hpp"

namespace isle {

void set_up_tide(Game& game) {
    add_class<Tide>(game, "Tide", {{"signal", Field::Kind::signal}});
    add_class<Sluice>(game, "Sluice", {{"hurries", Field::Kind::condition}, {"seconds", Field::Kind::amount, 0}});
    add_class<Pontoon>(game, "Pontoon");
    add_class<Pile>(game, "Pile");
    add_class<Clam>(game, "Clam", {{"signal", Field::Kind::signal}, {"wedged", Field::Kind::signal}});
    add_class<Vent>(game, "Vent", {{"signal", Field::Kind::signal}});
    add_class<Blowhole>(game, "Blowhole", {{"to"}, {"vent"}, {"tidal", Field::Kind::plain, false}});
    // The check sees each map at low water, with its pontoons afloat.
    auto& checks = game.service<Checks>();
    checks.opens("Pontoon");
    checks.way("Blowhole", [](MapScene& map, const MapObject& hole, Vec2 from) -> std::optional<Vec2> {
        if (distance(from, hole.position()) > 24) return std::nullopt;
        return map.object(hole.get("to", "")).position();
    });
    checks.exempt([](const MapObject& object) { return object.class_name() == "Tide"; });
}

}  // namespace isle
