#include "pit/hunt.hpp"

#include "hero/hero.hpp"

namespace isle {

namespace {
// She crosses a cell in three steps, and each new goal costs a search.
constexpr int steps_between_goals = 12;
}  // namespace

void Hunt::update(Scene& scene) {
    for (Hero& hero : scene.all<Hero>()) {
        Trail& trail = trails_.at(hero.controls.slot);
        if (!trail.hero || scene.steps() % steps_between_goals == 0) trail.goal = hero.center();
        trail.hero = hero;
    }
}

Hero* Hunt::prey_near(Vec2 point) const {
    Hero* nearest = nullptr;
    for (const Trail& trail : trails_) {
        Hero* hero = trail.hero.get();
        if (hero == nullptr || !hero->standing()) continue;
        if (nearest == nullptr || distance(hero->center(), point) < distance(nearest->center(), point)) nearest = hero;
    }
    return nearest;
}

Vec2 Hunt::way(const SpriteActor& walker, const Hero& hero) {
    Trail& trail = trails_.at(hero.controls.slot);
    const Vec2 flow = trail.field.direction(walker, trail.goal);
    return (flow != Vec2{} ? flow : hero.center() - walker.center()).normalized();
}

}  // namespace isle
