#include "ending/boat.hpp"

#include <butai/graphics/canvas.hpp>

namespace isle {

namespace {

constexpr Vec2 way_home{200, -270};
constexpr int sailing_steps = 420;
constexpr Light mast_lamp{.radius = 110, .color = Color::hex(0xFFD98A), .intensity = 0.7F};

}  // namespace

Boat::Boat(Vec2 berth, int delay) : Figure(berth - way_home, "sprites/fishing_boat.json", {110, 24}) {
    set_confined(false);
    pass("*");
    set_shadow(0);
    play("sail");
    run(act::sequence(act::wait(delay), act::move_by(way_home, sailing_steps, ease::out_sine)));
}

void Boat::render(Canvas& canvas) const {
    Figure::render(canvas);
    canvas.light(drawn_position(canvas) + size().half(), mast_lamp);
}

}  // namespace isle
