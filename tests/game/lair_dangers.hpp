#pragma once

#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <butai/scene/scene.hpp>

#include "boss/bellback.hpp"
#include "boss/peal.hpp"
#include "boss/stalactite.hpp"
#include "hero/hero.hpp"

// What a player reads off the floor of the lair.
namespace isle {

/// Whether anything that is marked on the floor would hit feet within `margin` of `point`.
inline bool in_danger(const Bellback& boss, Vec2 point, float margin) {
    const Scene& lair = boss.scene();
    const auto over_her = [&](const Stalactite& it) { return it.threatens(point, margin); };
    if (std::ranges::any_of(lair.all<Stalactite>(), over_her)) return true;
    if (const Peal* peal = lair.first<Peal>(); peal && peal->radius() < distance(point, peal->position()) + margin) {
        const Vec2 aside = peal->gap().perpendicular() * margin;
        if (peal->covers(point + aside) || peal->covers(point - aside)) return true;
    }
    const std::optional<Segment> lane = boss.lane();
    const Size both{bellback_tuning.footprint.width + 24, bellback_tuning.footprint.height + 18};
    return lane && overlaps(Rect{point - both.half(), both}.grown(margin), *lane);
}

/// The nearest safe place that she can walk straight to, or nothing if she is safe where she is.
inline std::optional<Vec2> shelter_from(const Bellback& boss, const Hero& hero) {
    constexpr int directions = 16;
    if (!in_danger(boss, hero.center(), 10)) return std::nullopt;
    std::array<bool, directions> barred{};
    for (int far = 8; far <= 200; far += 8) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 way = Vec2::from_angle(2 * math::pi * static_cast<float>(i) / directions) * far;
            barred.at(i) = barred.at(i) || !hero.fits_at(hero.position() + way);
            if (!barred.at(i) && !in_danger(boss, hero.center() + way, 16)) return hero.center() + way;
        }
    }
    return std::nullopt;
}

}  // namespace isle
