#include "tide/pile.hpp"

#include "terrain/terrain.hpp"

namespace isle {

void Pile::update(Step& step) {
    Post::update(step);
    covered_ = ground_at(scene(), center()) == Ground::water;
    show_under_water(sprite(), covered_);
}

void show_under_water(Sprite& sprite, bool under) {
    sprite.tint = under ? Color::hex(0x70B0F0) : colors::white;
    sprite.opacity = under ? 0.5F : 1;
}

}  // namespace isle
