#include "charms/magnet.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_scene.hpp>

#include "charms/charms.hpp"
#include "dredge/ripple.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float reach = 190;
    float pull = 3;     ///< Pixels a step.
    float sense = 560;  ///< How far away a treasure moves the needle,
    float close = 160;  ///< and from where it trembles.
    float orbit = 30;
    Color rim = Color::hex(0x1B1528);
    Color north = Color::hex(0xD8503F);
    Color tip = Color::hex(0xFDFAF0);
} magnet;

bool still_holds_it(const MapObject& hoard) {
    const auto* ripple = hoard.actor() != nullptr ? hoard.actor()->as<Ripple>() : nullptr;
    if (ripple != nullptr) return ripple->holds_a_find();
    return hoard.actor() != nullptr && !hoard.recall("open", false);
}

}  // namespace

Magnet::Magnet(Hero& hero) : hero_(hero) {
    const auto* map = dynamic_cast<const MapScene*>(&hero.scene());
    if (map == nullptr) return;
    const Services& game = map->services();
    for (const MapObject& object : map->objects()) {
        const Item* item = items_of(game).find(text_of(object, "item"));
        if (item != nullptr && effects_of(game, *item).unlisted) hoards_.push_back(object);
    }
}

void Magnet::update(Step& /*step*/) {
    treasure_.reset();
    if (!wears(hero_, "magnet_charm") || !hero_.standing()) return;
    for (Drop& drop : scene().all<Drop>("drop")) {
        const Vec2 way = hero_.center() - drop.center();
        if (way.length() < magnet.reach) drop.set_position(drop.position() + way.limited(magnet.pull), Arrival::smooth);
    }
    float nearest = magnet.sense;
    for (const MapObject& hoard : hoards_) {
        const float far = distance(hero_.center(), hoard.bounds().center());
        if (far >= nearest || !still_holds_it(hoard)) continue;
        nearest = far;
        treasure_ = hoard.bounds().center();
    }
}

void Magnet::render(Canvas& canvas) const {
    if (!treasure_ || !hero_.active()) return;
    const Vec2 feet = hero_.drawn_position(canvas) + hero_.hit_area().center();
    const Vec2 way = (*treasure_ - feet).normalized();
    const int beat = distance(*treasure_, feet) < magnet.close ? 4 : 20;
    const Vec2 base = feet + Vec2{0, -6} + way * (magnet.orbit + static_cast<float>(scene().steps() / beat % 2 * 2));
    const Vec2 side = way.perpendicular() * 5;
    const Vec2 point = base + way * 12;
    canvas.set_pass(Pass::unlit);
    canvas.line(base - side, point, magnet.rim, 5);
    canvas.line(base + side, point, magnet.rim, 5);
    canvas.line(base - side, point, magnet.north, 3);
    canvas.line(base + side, point, magnet.north, 3);
    canvas.fill(Circle{point, 2}, magnet.tip);
}

}  // namespace isle
