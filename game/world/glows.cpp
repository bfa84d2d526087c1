#include "world/glows.hpp"

#include <butai/core/math.hpp>
#include <butai/kit/hero.hpp>

namespace isle {

namespace {
constexpr float least_radius = 48;
constexpr float hero_radius = 84;
constexpr float waver = 0.04F;
}  // namespace

Glows::Glows(const MapScene& map, const Switches& switches) : switches_(switches) {
    if (map.properties().has("glow")) of_hero_ = Color::parse(map.properties().get<std::string>("glow"));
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
    const auto* hero = scene().first<kit::Hero>();
    if (of_hero_ && hero != nullptr) {
        canvas.light(hero->drawn_position(canvas) + hero->size().half(),
                     {.radius = hero_radius, .color = *of_hero_, .intensity = 1.5F});
    }
    const float time = static_cast<float>(scene().steps()) / 12;
    for (const Glow& glow : glows_) {
        if (!switches_.holds(glow.only)) continue;
        Light light = glow.light;
        light.intensity += waver * math::sin(time + glow.at.x);
        canvas.light(glow.at, light);
    }
}

}  // namespace isle
