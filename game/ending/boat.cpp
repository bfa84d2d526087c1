#include "ending/boat.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <string>

namespace isle {

namespace {

constexpr int sailing_steps = 330;
// From the open sea to the berth. The reef lies close to the east.
constexpr Vec2 from_the_west{180, -220};
constexpr Vec2 from_the_east{-20, -220};
constexpr Light mast_lamp{.radius = 110, .color = Color::hex(0xFFD98A), .intensity = 0.7F};

}  // namespace

Boat::Boat(const MapObject& object)
    : Figure(object.position(), "sprites/fishing_boat.json", {110, 24}), look_(object.get<std::string>("look")) {
    sprite().flip_x = object.get("westward", false);
    set_confined(false);
    pass("*");
    set_shadow(0);
    play(look_);
    on<Spawned>([this] {
        if (scene().steps() == 0) return;
        const Vec2 way = sprite().flip_x ? from_the_east : from_the_west;
        set_position(position() - way);
        run(act::move_by(way, sailing_steps, ease::out_sine));
    });
}

void Boat::render(Canvas& canvas) const {
    Figure::render(canvas);
    canvas.light(drawn_position(canvas) + size().half(), mast_lamp);
}

}  // namespace isle
