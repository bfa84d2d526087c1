#include "world/glows.hpp"

#include <butai/core/math.hpp>

namespace isle {

namespace {
constexpr float least_radius = 48;
constexpr float waver = 0.04F;
}  // namespace

Glows::Glows(const MapScene& map, const Switches& switches) : switches_(switches) {
    for (const MapObject& object : map.objects()) {
        if (!object.properties().has("glow")) continue;
        const std::optional<Color> color = Color::parse(object.get<std::string>("glow"));
        if (!color) object.fail("\"glow\" must be a color such as #f9b93f");
        glows_.push_back({object.bounds().center(),
                          {.radius = least_radius + object.bounds().width, .color = *color},
                          Condition(object.get("only", ""))});
    }
}

void Glows::render(Canvas& canvas) const {
    const float time = static_cast<float>(scene().steps()) / 12;
    for (const Glow& glow : glows_) {
        if (!switches_.holds(glow.only)) continue;
        Light light = glow.light;
        light.intensity += waver * math::sin(time + glow.at.x);
        canvas.light(glow.at, light);
    }
}

}  // namespace isle
