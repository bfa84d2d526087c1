#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>
#include <butai/map/map_scene.hpp>

#include "anchor/tuning.hpp"
#include "subjects.hpp"
#include "terrain/terrain.hpp"
#include "winch/block.hpp"
#include "winch/cannon.hpp"
#include "winch/drawbridge.hpp"
#include "winch/mooring.hpp"
#include "winch/raft.hpp"
#include "winch/socket.hpp"

namespace isle {

namespace {

constexpr Vec2 compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

std::optional<Vec2> over_bridge(MapScene& /*map*/, const MapObject& object, Vec2 from) {
    const Drawbridge* bridge = object.actor() != nullptr ? object.actor()->as<Drawbridge>() : nullptr;
    if (bridge == nullptr || distance(from, bridge->tip()) > tile_size) return std::nullopt;
    return distance(from, bridge->hinge()) <= AnchorTuning{}.chain ? std::optional(bridge->hinge()) : std::nullopt;
}

// Any narrow gap near a block that can fill one.
std::optional<Vec2> over_block(MapScene& map, const MapObject& object, Vec2 from) {
    if (object.get("over", "").empty() || distance(from, object.position()) > 2 * AnchorTuning{}.chain) return {};
    for (const Vec2 way : compass) {
        const Vec2 gap = nearest_corner(from) + way * tile_size;
        const Vec2 beyond = gap + way * tile_size;
        if (ground_at(map, gap) != Ground::firm && ground_at(map, beyond) == Ground::firm && !in_wall(map, beyond)) {
            return beyond;
        }
    }
    return std::nullopt;
}

// The shore that is nearest to a mooring, for whoever gets hold of a raft.
std::optional<Vec2> by_raft(MapScene& map, const MapObject& mooring, Vec2 from) {
    const auto in_reach = [&](const Raft& raft) { return distance(from, raft.center()) <= AnchorTuning{}.chain; };
    if (std::ranges::none_of(map.all<Raft>("deck"), in_reach)) return std::nullopt;
    for (int tiles = 1; tiles <= 4; ++tiles) {
        for (const Vec2 way : compass) {
            const Vec2 shore = mooring.position() + way * tile_size * static_cast<float>(tiles);
            if (ground_at(map, shore) == Ground::firm && !in_wall(map, shore)) return shore;
        }
    }
    return std::nullopt;
}

}  // namespace

void set_up_winch(Game& game) {
    const kit::Field flag{"flag", kit::Field::Kind::flag};
    const kit::Field over_coast{.name = "over", .fallback = "coast"};
    const kit::Field stays{.name = "stays", .fallback = true};
    add_class<Block>(game, "Block", {{"over"}, {"yard"}, stays, flag});
    add_class<Cannon>(game, "Cannon", {{"yard"}, stays});
    add_class<Drawbridge>(game, "Drawbridge", {over_coast, {.name = "hinge", .fallback = "up"}, flag});
    add_class<Raft>(game, "Raft", {over_coast});
    add_class<Mooring>(game, "Mooring");
    add_class<Socket>(game, "Socket",
                      {flag, {"signal", kit::Field::Kind::signal}, {.name = "wheels", .fallback = false}});

    auto& checks = game.service<Checks>();
    checks.opens("Block");
    checks.opens("Cannon");
    checks.way("Block", over_block);
    checks.way("Drawbridge", over_bridge);
    checks.way("Mooring", by_raft);
    checks.exempt([](const MapObject& object) {
        const std::string& kind = object.class_name();
        return kind == "Block" || kind == "Cannon" || kind == "Raft" || kind == "Mooring";
    });
}

}  // namespace isle
