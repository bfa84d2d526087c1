#include "ending/boat.hpp"

#include <butai/graphics/canvas.hpp>

namespace isle {

namespace {

constexpr int sailing_steps = 420;
constexpr Light mast_lamp{.radius = 110, .color = Color::hex(0xFFD98A), .intensity = 0.7F};

}  // namespace

Boat::Boat(Name look, Vec2 berth, Vec2 way, int delay)
    : Figure(berth - way, "sprites/fishing_boat.json", {110, 24}), look_(std::move(look)) {
    if (way.x < 0) sprite().flip_x = true;
    set_confined(false);
    pass("*");
    set_shadow(0);
    play(look_);
    run(act::sequence(act::wait(delay), act::move_by(way, sailing_steps, ease::out_sine)));
}

void Boat::render(Canvas& canvas) const {
    Figure::render(canvas);
    canvas.light(drawn_position(canvas) + size().half(), mast_lamp);
}

}  // namespace isle
