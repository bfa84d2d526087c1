#include "butai/kit/gate.hpp"

#include <algorithm>
#include <utility>

#include "butai/kit/objects.hpp"
#include "butai/kit/wiring.hpp"
#include "butai/scene/scene.hpp"
#include "butai/scene/sprite_actor.hpp"

namespace butai::kit {

namespace {
constexpr Size across{80, 16};
constexpr Size sideways{16, 80};
}  // namespace

Gate::Gate(const MapObject& object) : Gate(object, object.get("side", false)) {}

Gate::Gate(const MapObject& object, bool side)
    : Barrier(object, side ? Name("sprites/gate_side.json") : Name("sprites/gate.json"), "closed", feet_of(object),
              side ? sideways : across),
      when_(Condition::of(object, "when")),
      stays_(object.get("stays", true)) {
    on<Spawned>([this, glance = object.get("glance", true) ? Glance::if_unseen : Glance::never] {
        Wiring::of(scene()).connect(*this, when_, glance);
        // Signals are not known until every thing is there, so only flags open it before the first step.
        if (!Switches::of(scene()).holds(when_)) return;
        set_hittable(false);
        show("open");
    });
}

void Gate::update(Step& step) {
    Fixture::update(step);
    // One that was open from the start, by what happened in another map, has still to raise its flag.
    if (std::exchange(is_new_, false) && open()) {
        if (stays_) Wiring::of(scene()).disconnect(*this);
        if (Switches::of(scene()).holds(when_)) note_opening();
    }
    if (stays_ && open()) return;
    const bool wanted = Switches::of(scene()).holds(when_);
    if (wanted == open() || (!wanted && !doorway_is_clear())) return;
    set_hittable(!wanted);
    if (wanted) note_opening();
    Wiring::of(scene()).when_seen(*this, [this] {
        open() ? show("opening", "open") : show("closing", "closed");
        scene().audio().play("sounds/gate.wav");  // From anywhere: it tells the player that something worked.
    });
    if (stays_) Wiring::of(scene()).disconnect(*this);
}

void Gate::note_opening() {
    Switches::of(scene()).raise(text_of(object(), "flag"));
    if (!stays_ || object().recall("open", false)) return;
    object().remember("open", true);
    scene().emit(Progressed{});
}

bool Gate::doorway_is_clear() const {
    return std::ranges::none_of(scene().actors_in(bounds()), [](const Actor& it) { return it.as<SpriteActor>(); });
}

}  // namespace butai::kit
