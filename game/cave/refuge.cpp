#include "cave/refuge.hpp"

#include <butai/core/math.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>

#include "cave/firelight.hpp"

namespace isle {

namespace {
constexpr struct {
    float radius = 46;
    float first = math::radians(190);
    float apart = math::radians(80);
} seats;
}  // namespace

Refuge::Refuge(const MapObject& object) : Actor(object.position(), object.hit_area(), {"event"}) {}

void Refuge::render(Canvas& canvas) const { cast_firelight(canvas, center(), bounds().width * 0.8F, scene().steps()); }

Vec2 Refuge::take_seat() {
    return center() + Vec2::from_angle(seats.first + seats.apart * static_cast<float>(seated_++)) * seats.radius;
}

}  // namespace isle
