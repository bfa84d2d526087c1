#include "cave/see_through.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    float opacity = 0.45F;
    float change = 0.08F;  ///< In a step.
} see_through;
}  // namespace

void reveal_hero_behind(const Actor& thing, Sprite& sprite, const Rect& picture) {
    const auto* hero = thing.scene().first<Hero>();
    const bool hidden = hero != nullptr && hero->center().y < thing.center().y && picture.contains(hero->center());
    const float change = hidden ? -see_through.change : see_through.change;
    sprite.opacity = std::clamp(sprite.opacity + change, see_through.opacity, 1.0F);
}

void SeeThroughGate::update(Step& step) {
    Gate::update(step);
    const Rect picture{position(), measure(scene().assets(), sprite())};
    reveal_hero_behind(*this, sprite(), open() ? Rect{} : picture.grown(4));
}

}  // namespace isle
