#include "world/backdrop.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

namespace isle {

namespace {

constexpr int behind_the_map = -100'000'000;

Sprite picture(const std::string& name, const char* part) { return {.image = "backdrops/" + name + part}; }

}  // namespace

Backdrop::Backdrop(const std::string& name)
    : layers_{{{picture(name, "_sky.png"), 0, 0},
               {picture(name, "_clouds.png"), 0.08F, 0.05F},
               {picture(name, "_sea.png"), 0.2F, 0},
               {picture(name, "_waves.png"), 0.3F, 0.12F}}} {
    set_layer(behind_the_map);
}

void Backdrop::load(Assets& assets) {
    for (const Layer& layer : layers_) size_ = measure(assets, layer.sprite);
}

void Backdrop::render(Canvas& canvas) const {
    const Rect view = canvas.view();
    for (const Layer& layer : layers_) {
        const float gone = std::abs(view.x * layer.parallax + static_cast<float>(scene().steps()) * layer.drift);
        const Vec2 corner{view.x - std::floor(std::fmod(gone, size_.width)), view.y};
        canvas.draw(layer.sprite, corner);
        canvas.draw(layer.sprite, corner + Vec2{size_.width, 0});
    }
}

}  // namespace isle
