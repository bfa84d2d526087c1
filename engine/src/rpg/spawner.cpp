#include "butai/rpg/spawner.hpp"

#include <algorithm>

#include "butai/core/math.hpp"
#include "butai/scene/scene.hpp"

namespace butai {

bool Spawner::step(const Actor& den) {
    const bool awake = den.scene().scroller().view().grown(tuning.wake_margin).contains(den.center());
    if (!awake || count() >= tuning.limit || static_cast<float>(++waited_) < interval(den)) return false;
    waited_ = 0;
    return true;
}

void Spawner::add(const Actor& spawned) {
    std::erase_if(brood_, [](const Handle<const Actor>& actor) { return !actor; });
    brood_.emplace_back(spawned);
}

int Spawner::count() const {
    return static_cast<int>(std::ranges::count_if(brood_, [](const auto& actor) { return actor.get() != nullptr; }));
}

float Spawner::interval(const Actor& den) const {
    float nearest = tuning.far_distance;
    for (const Actor& hero : den.scene().all(tuning.hero)) {
        if (hero.hittable()) nearest = std::min(nearest, distance(hero.center(), den.center()));
    }
    if (nearest >= tuning.far_distance) return static_cast<float>(tuning.far_interval);
    if (nearest <= tuning.near_distance) return static_cast<float>(tuning.near_interval);
    return math::lerp(static_cast<float>(tuning.near_interval), static_cast<float>(tuning.far_interval),
                      (nearest - tuning.near_distance) / (tuning.far_distance - tuning.near_distance));
}

}  // namespace butai
