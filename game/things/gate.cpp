#include "things/gate.hpp"

#include <algorithm>
#include <butai/scene/sprite_actor.hpp>

#include "combat/effects.hpp"
#include "world/doorway.hpp"

namespace isle {

namespace {
constexpr Size across{80, 16};
constexpr Size sideways{16, 80};
}  // namespace

Gate::Gate(const MapObject& object) : Gate(object, object.get("side", false)) {}

Gate::Gate(const MapObject& object, bool side)
    : Fixture(object.position(), side ? Name("sprites/gate_side.json") : Name("sprites/gate.json"), "closed",
              side ? sideways : across, {"wall"}),
      object_(object),
      when_(object.get("when", "")),
      stays_(object.get("stays", true)) {
    on<Spawned>([this] {
        if (entered_through(*this)) object_.remember("open", true);
        // Signals are not known until every thing is there, so only flags open it before the first step.
        if (!object_.recall("open", false) && !Place::of(scene()).switches().holds(when_)) return;
        set_hittable(false);
        show("open");
    });
}

void Gate::update(Step& step) {
    Fixture::update(step);
    if (stays_ && open()) return;
    const bool wanted = Place::of(scene()).switches().holds(when_);
    if (wanted == open() || (!wanted && !doorway_is_clear())) return;
    set_hittable(!wanted);
    wanted ? show("opening", "open") : show("closing", "closed");
    if (stays_) object_.remember("open", true);
    scene().audio().play("sounds/gate.wav");  // From anywhere: it tells the player that something worked.
    if (wanted) Place::of(scene()).switches().raise(object_.get("flag", ""));
}

bool Gate::doorway_is_clear() const {
    return std::ranges::none_of(scene().actors_in(bounds()), [](const Actor& it) { return it.as<SpriteActor>(); });
}

}  // namespace isle
