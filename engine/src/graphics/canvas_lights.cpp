#include "graphics/recording.hpp"

namespace butai {

namespace {

constexpr Color shadow_color{48, 48, 48, 51};
constexpr float shadow_rim = 0.4F;  // The share of the radius over which a shadow fades.
constexpr int largest_ellipse = 256;
constexpr std::size_t most_shadow_sizes = 256;
constexpr float most_intensity = 4;

// An ellipse of `color` whose alpha rises smoothly over `rim` of its radius.
Picture soft_ellipse(int width, int height, Color color, float rim) {
    Picture picture(width, height);
    const Vec2 half = picture.size().half();
    Color* pixel = picture.edit_pixels().data();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float out = Vec2{(x + 0.5F) / half.x - 1, (y + 0.5F) / half.y - 1}.length();
            const float t = std::clamp((1 - out) / rim, 0.0F, 1.0F);
            *pixel++ = color.faded(t * t * (3 - 2 * t));
        }
    }
    return picture;
}

}  // namespace

void Canvas::shadow(const Rect& area, float opacity) {
    detail::require_finite("a shadow", area.x, area.y, area.width, area.height);
    const detail::Area target = recording_->projection().area(area);
    if (intersection(target, recording_->open_area()).empty()) return;
    // One picture for each size, as copying is several times faster than stretching.
    const std::pair sides{std::min(target.width, largest_ellipse), std::min(target.height, largest_ellipse)};
    auto& shadows = recording_->shadows;
    auto found = shadows.find(sides);
    if (found == shadows.end()) {
        if (shadows.size() >= most_shadow_sizes) shadows.clear();
        found = shadows.emplace(sides, soft_ellipse(sides.first, sides.second, shadow_color, shadow_rim)).first;
    }
    draw(found->second, area.top_left(), {.size = area.size(), .opacity = opacity});
}

void Canvas::light(Vec2 at, const Light& light) {
    detail::require_finite("a light", at.x, at.y, light.radius, light.intensity);
    if (recording_->scenes.back().view.ambient == colors::white) return;
    const detail::ScreenMapping& world = recording_->world();
    const int radius = detail::to_pixel(light.radius * world.zoom);
    const detail::Area target{world.x(at.x) - radius, world.y(at.y) - radius, 2 * radius, 2 * radius};
    if (intersection(target, recording_->screen()).empty()) return;

    Picture& glow = recording_->glow;
    if (glow.width() == 0) glow = soft_ellipse(largest_ellipse, largest_ellipse, colors::white, 1);
    const float intensity = std::min(light.intensity, most_intensity);
    for (int added = 0; static_cast<float>(added) < intensity; ++added) {
        recording_->add_light({.pixels = glow.shared_pixels(),
                               .source = {0, 0, glow.width(), glow.height()},
                               .target = target,
                               .color = light.color.faded(intensity - static_cast<float>(added)),
                               .blend = Blend::add});
    }
}

}  // namespace butai
