#pragma once

#include <butai/scene/actor.hpp>
#include <optional>

#include "prelude.hpp"

// What the maps' tags and tile properties mean to whatever walks or flies.
namespace isle {

enum class Ground : std::uint8_t { firm, water, gap };

/// What is at `point`, or within `margin` of it. A raft, which is tagged `deck`, is firm.
Ground ground_at(const Scene& scene, Vec2 point, float margin = 1);

/// Whether `point` is in something tagged `wall`, or outside the scene.
bool in_wall(const Scene& scene, Vec2 point);
/// Where a flight from `from` to `to` first meets something tagged `wall`, other than `except`, or the scene's edge.
/// Water, gaps and ledges do not stop it.
std::optional<Vec2> wall_between(const Scene& scene, Vec2 from, Vec2 to, const Actor* except = nullptr);

/// Whether the solid part of a tall prop is drawn over `point`, though its foot is further south.
bool behind_prop(const Scene& scene, Vec2 point);

/// The height, after `step` of `steps`, of a hop that rises to `top`.
constexpr float hop(int step, int steps, float top) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    return 4 * top * share * (1 - share);
}

}  // namespace isle
