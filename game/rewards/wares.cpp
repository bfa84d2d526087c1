#include "rewards/wares.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "growth/panels.hpp"

namespace isle {

namespace {
constexpr const char* wares_on_show[] = {"sounding_lead", "oilskin", "whetstone", "tallow"};
constexpr Rect tray_area{-48, -18, 96, 36};
constexpr Light tray_lamp{.radius = 96, .color = Color::hex(0xFFE878), .intensity = 0.8F};
constexpr int places_on_the_tray = 3;
}  // namespace

Wares::Wares(const MapObject& object) : Sign(object, {}) { set_hit_area(tray_area); }

void Wares::render(Canvas& canvas) const {
    const Sprite tray{.image = "sprites/tray.json"};
    canvas.set_depth({0, position().y - 24});
    canvas.draw(tray, position() - measure(canvas.assets(), tray).half());
    canvas.light(position() - Vec2{0, 20}, tray_lamp);
    int place = 0;
    for (const char* ware : wares_on_show) {
        if (place == places_on_the_tray || scene().state<Inventory>().has(ware)) continue;
        const int hop = scene().steps() / 12 % 12 == place ? 2 : 0;
        canvas.draw(icon_of(scene().services(), ware), position() + Vec2{-44 + 28 * place++, -22 - hop});
    }
}

}  // namespace isle
