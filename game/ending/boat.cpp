#include "ending/boat.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <string>

namespace isle {

namespace {

constexpr int sailing_steps = 420;
constexpr Vec2 approach{180, -220};
constexpr Light mast_lamp{.radius = 110, .color = Color::hex(0xFFD98A), .intensity = 0.7F};

}  // namespace

Boat::Boat(const MapObject& object)
    : Figure(object.position(), "sprites/fishing_boat.json", {110, 24}), look_(object.get<std::string>("look")) {
    sprite().flip_x = object.get("westward", false);
    way_ = {sprite().flip_x ? -approach.x : approach.x, approach.y};
    set_confined(false);
    pass("*");
    set_shadow(0);
    play(look_);
}

void Boat::sail_in(int delay) {
    set_position(position() - way_);
    run(act::sequence(act::wait(delay), act::move_by(way_, sailing_steps, ease::out_sine)));
}

void Boat::render(Canvas& canvas) const {
    Figure::render(canvas);
    canvas.light(drawn_position(canvas) + size().half(), mast_lamp);
}

}  // namespace isle
