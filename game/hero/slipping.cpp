#include "hero/slipping.hpp"

#include <algorithm>
#include <butai/kit/crate.hpp>
#include <butai/rpg/player.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    int reach = 24;          ///< To either side, in pixels: enough for the middle of a rock.
    float probe = 3;         ///< How far ahead she feels.
    float squarely = 0.95F;  ///< At a slant, she slides along things anyway.
    float margin = 6;        ///< That she keeps from a gap.
} slipping;

// What she can talk to or read stops her only if she walks at it, and not if her shoulder catches it.
bool is_meant(const Actor& thing, Vec2 feet, Vec2 ahead) {
    const Vec2 level = feet + ahead * dot(thing.center() - feet, ahead);
    return (thing.has_handler<Interact>() && thing.bounds().contains(level)) || thing.as<kit::Crate>() != nullptr ||
           thing.has_tag("enemy") || thing.has_tag("boss");
}

}  // namespace

Vec2 slip_round(const SpriteActor& walker, Vec2 direction) {
    const Vec2 way = direction.normalized();
    if (std::max(std::abs(way.x), std::abs(way.y)) < slipping.squarely) return direction;
    const Vec2 ahead = (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
    const Vec2 at = walker.position();
    if (walker.fits_at(at + ahead * slipping.probe)) return direction;
    const auto in_front = walker.scene().actors_in(walker.bounds().moved(ahead * slipping.probe));
    if (std::ranges::any_of(in_front, [&](const Actor& it) { return is_meant(it, walker.center(), ahead); }))
        return direction;

    for (int pixels = 1; pixels <= slipping.reach; ++pixels) {
        for (const Vec2 side : {ahead.perpendicular(), -ahead.perpendicular()}) {
            const Vec2 past = side * pixels + ahead * slipping.probe;
            if (!walker.fits_at(at + past) || !walker.fits_at(at + side * pixels / 2)) continue;
            if (ground_at(walker.scene(), walker.center() + past, slipping.margin) != Ground::firm) continue;
            return side * std::min(direction.length(), static_cast<float>(pixels) / walker.speed());
        }
    }
    return direction;
}

}  // namespace isle
