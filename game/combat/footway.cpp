#include "combat/footway.hpp"

#include <butai/scene/scene.hpp>

#include "terrain/terrain.hpp"

namespace isle {

bool ledge_between(const Scene& scene, Vec2 from, Vec2 to) {
    return from != to && scene.raycast({from, to}, [](const Actor& it) { return it.has_tag("ledge"); });
}

bool footway_between(const Scene& scene, Vec2 from, Vec2 to) {
    constexpr float pace = 16;
    if (wall_between(scene, from, to) || ledge_between(scene, from, to)) return false;
    const int paces = static_cast<int>(distance(from, to) / pace) + 1;
    for (int i = 1; i <= paces; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(paces);
        if (ground_at(scene, lerp(from, to, share)) != Ground::firm) return false;
    }
    return true;
}

}  // namespace isle
