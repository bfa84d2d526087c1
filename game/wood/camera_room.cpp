#include "wood/camera_room.hpp"

#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>

#include "world/place.hpp"

namespace isle {

namespace {
constexpr float room_margin = 48;  // She is well inside so far from its edges.
constexpr int room_glide_steps = 30;
}  // namespace

CameraRoom::CameraRoom(const MapObject& object)
    : area_(object.bounds()),
      view_(object.linked("view").value_or(object).bounds()),
      when_(Condition::of(object, "when")),
      signal_(text_of(object, "signal")) {}

void CameraRoom::update(Step& /*step*/) {
    const bool inside =
        area_.grown(engaged_ ? -room_margin / 4 : -room_margin).contains(Place::of(scene()).hero().center());
    if (engaged_ == (inside && Switches::of(scene()).holds(when_))) return;
    engaged_ = !engaged_;
    Switches::of(scene()).set_signal(signal_, engaged_);
    if (engaged_) return scene().scroller().lock_to(view_, room_glide_steps);
    // Where two rooms overlap, the one that she is still in has the view back.
    for (const CameraRoom& room : scene().all<CameraRoom>()) {
        if (room.engaged_) return scene().scroller().lock_to(room.view_, room_glide_steps);
    }
    scene().scroller().unlock(room_glide_steps);
}

}  // namespace isle
