#include "village/decal.hpp"

#include <butai/graphics/canvas.hpp>

namespace isle {

Decal::Decal(const MapObject& object)
    : Actor(object.position()),
      object_(object),
      raised_(object.get("raised", 0.0F)),
      unlit_(object.get("unlit", false)) {
    if (object.get("flat", false)) set_layer(-1);
}

void Decal::render(Canvas& canvas) const {
    canvas.set_depth({layer(), object_.bounds().bottom() + raised_});
    canvas.set_pass(unlit_ ? Pass::unlit : Pass::world);
    object_.draw(canvas, position());
    canvas.set_pass(Pass::world);
}

}  // namespace isle
