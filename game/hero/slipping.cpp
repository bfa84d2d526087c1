#include "hero/slipping.hpp"

#include <algorithm>
#include <butai/kit/crate.hpp>
#include <butai/rpg/player.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <optional>

#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    int reach = 24;          ///< To either side, in pixels: enough for the middle of a rock.
    int widest = 112;        ///< Of a thing that stands free, with her own width: she goes round that from anywhere.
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

// How far she must go to `side` to get past what is ahead, if nothing bars that.
std::optional<int> way_past(const SpriteActor& walker, Vec2 ahead, Vec2 side) {
    for (int pixels = 1; pixels <= slipping.widest; ++pixels) {
        if (!walker.fits_at(walker.position() + side * (pixels <= slipping.reach ? pixels / 2 : pixels))) break;
        const Vec2 past = side * pixels + ahead * slipping.probe;
        if (walker.fits_at(walker.position() + past) &&
            ground_at(walker.scene(), walker.center() + past, slipping.margin) == Ground::firm)
            return pixels;
    }
    return std::nullopt;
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

    const Vec2 side = ahead.perpendicular();
    const int one_way = way_past(walker, ahead, side).value_or(slipping.widest);
    const int other_way = way_past(walker, ahead, -side).value_or(slipping.widest);
    const int pixels = std::min(one_way, other_way);
    if (pixels > slipping.reach && one_way + other_way > slipping.widest) return direction;
    return (one_way <= other_way ? side : -side) *
           std::min(direction.length(), static_cast<float>(pixels) / walker.speed());
}

}  // namespace isle
