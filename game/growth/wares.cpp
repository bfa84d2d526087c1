#include "growth/wares.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "growth/panels.hpp"

namespace isle {

namespace {
constexpr const char* wares_on_show[] = {"sounding_lead", "oilskin", "whetstone", "tallow"};
constexpr int places_on_the_tray = 3;
}  // namespace

Wares::Wares(const MapObject& object) : Actor(object.position()) {}

void Wares::render(Canvas& canvas) const {
    const Sprite tray{.image = "sprites/tray.json"};
    canvas.set_depth({0, position().y - 24});
    canvas.draw(tray, position() - measure(canvas.assets(), tray).half());
    int place = 0;
    for (const char* ware : wares_on_show) {
        if (place == places_on_the_tray || scene().state<Inventory>().has(ware)) continue;
        const int hop = scene().steps() / 12 % 12 == place ? 2 : 0;
        canvas.draw(icon_of(scene().services(), ware), position() + Vec2{-44 + 28 * place++, -22 - hop});
    }
}

}  // namespace isle
