#include "interface/seascape.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

namespace isle {

namespace {

constexpr Vec2 title_lamp{546, 76};

/// Art is drawn at twice its size, so it moves by two pixels.
float to_art_pixel(float pixels) { return 2 * std::round(pixels / 2); }

}  // namespace

void Seascape::render(Canvas& canvas) const {
    const auto time = static_cast<float>(scene().steps());
    canvas.draw(Sprite{.image = "backdrops/title_sky.png"}, {});
    draw_drifting(canvas, "backdrops/title_clouds.png", time * 0.06F);
    canvas.draw(Sprite{.image = "backdrops/title_sea.png"}, {});
    draw_drifting(canvas, "backdrops/title_waves.png", time * 0.14F);
    draw_beam(canvas, title_lamp, -0.3F, -0.9F * math::cos(time / 110), 0.4F);
    canvas.draw(Sprite{.image = "backdrops/title_land.png"}, {});
    canvas.draw(Sprite{.image = "backdrops/title_boat.png"}, {0, to_art_pixel(2 * math::sin(time / 36))});
}

void draw_drifting(Canvas& canvas, const Name& image, float gone, float top) {
    const float width = canvas.size().width;
    const float x = std::floor(gone - width * std::floor(gone / width));
    for (const float left : {x - width, x}) canvas.draw(Sprite{.image = image}, {left, to_art_pixel(top)});
}

void draw_beam(Canvas& canvas, Vec2 lamp, float rotation, float length, float opacity) {
    Sprite beam{.image = "sprites/beam.json", .rotation = rotation, .scale = {length, 1}, .opacity = opacity};
    beam.origin = Vec2{0, measure(canvas.assets(), beam).height / 2};
    canvas.draw(beam, lamp - *beam.origin);
}

}  // namespace isle
