#include "terrain/terrain.hpp"

#include <algorithm>
#include <butai/map/map_scene.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

Ground ground_at(const Scene& scene, Vec2 point, float margin) {
    Ground ground = Ground::firm;
    for (const Actor& actor : scene.actors_in(Circle{point, margin})) {
        if (actor.has_tag("deck") && actor.bounds().grown(-margin).contains(point)) return Ground::firm;
        if (actor.has_tag("gap")) ground = Ground::gap;
        if (actor.has_tag("water") && ground == Ground::firm) ground = Ground::water;
    }
    return ground;
}

bool in_wall(const Scene& scene, Vec2 point) {
    return !Rect{{}, scene.size()}.contains(point) ||
           std::ranges::any_of(scene.actors_in(Circle{point, 1}), [](const Actor& it) { return it.has_tag("wall"); });
}

std::optional<Vec2> wall_between(const Scene& scene, Vec2 from, Vec2 to, const Actor* except) {
    const auto stops = [except](const Actor& actor) { return &actor != except && actor.has_tag("wall"); };
    if (const auto hit = scene.raycast({from, to}, stops)) return hit->point;
    const Vec2 inside{std::clamp(to.x, 0.0F, scene.size().width), std::clamp(to.y, 0.0F, scene.size().height)};
    return inside != to ? std::optional(inside) : std::nullopt;
}

bool behind_prop(const Scene& scene, Vec2 point) {
    constexpr float least_height = 64;
    constexpr float bare_top = 16;  // A picture narrows to nothing there.
    const auto* map = dynamic_cast<const MapScene*>(&scene);
    return map != nullptr && std::ranges::any_of(map->objects(), [&](const MapObject& prop) {
               const Rect picture = prop.bounds();
               const bool over =
                   picture.height >= least_height && picture.contains(point) && point.y > picture.y + bare_top;
               return over && prop.tile() && wall_between(scene, point, {point.x, picture.bottom()});
           });
}

}  // namespace isle
