#include "cave/refuge.hpp"

#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>

namespace isle {

namespace {
constexpr struct {
    float radius = 46;
    float first = math::radians(190);
    float apart = math::radians(80);
} seats;
constexpr Color hearth_glow = Color::hex(0x80481C);  // The fire itself is a prop, with a light of its own.
}  // namespace

Refuge::Refuge(const MapObject& object) : Actor(object.position(), object.hit_area(), {"event"}) {}

void Refuge::render(Canvas& canvas) const { canvas.light(center(), {.radius = bounds().width, .color = hearth_glow}); }

Vec2 Refuge::take_seat() {
    return center() + Vec2::from_angle(seats.first + seats.apart * static_cast<float>(seated_++)) * seats.radius;
}

}  // namespace isle
