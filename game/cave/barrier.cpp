#include "cave/barrier.hpp"

#include "combat/effects.hpp"
#include "world/doorway.hpp"

namespace isle {

namespace {
// Its front is where a gate's would be, but it reaches further back, so that a press on its picture finds it.
constexpr Size barrier_footprint{80, 44};
constexpr Vec2 barrier_offset{0, -14};
}  // namespace

Barrier::Barrier(const MapObject& object, const Name& sheet, Name shut_tag)
    : Fixture(object.position() + barrier_offset, sheet, std::move(shut_tag), barrier_footprint, {"wall"}),
      object_(object) {
    on<Spawned>([this] {
        if (entered_through(*this)) object_.remember("open", true);
        if (!object_.recall("open", false)) return;
        set_hittable(false);
        show("open");
    });
}

void Barrier::give_way(const Name& tag, const Name& sound) {
    object_.remember("open", true);
    set_hittable(false);
    show(tag, "open");
    play_sound(*this, sound);
}

}  // namespace isle
