#include "cave/plate.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/map/map_object.hpp>
#include <limits>

#include "anchor/anchor.hpp"
#include "cave/crate.hpp"
#include "cave/lost_goblin.hpp"
#include "combat/effects.hpp"
#include "things/rock.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{24, 24};
    float reach = 8;  ///< A weight must come this near its middle.
    Light waiting{.radius = 46, .color = Color::hex(0xFFC878), .intensity = 0.7F};
    Light pressed{.radius = 64, .color = Color::hex(0x6FD2D6)};
} plate;
}  // namespace

Plate::Plate(const MapObject& object)
    : Fixture(object.position(), "sprites/plate.json", "up", plate.footprint, {"event"}),
      signal_(object.get<std::string>("signal")) {}

Actor* Plate::weight() const {
    for (Actor& actor : scene().actors_in(Circle{center(), plate.reach})) {
        if (actor.has_tag("player") || actor.has_tag("rock")) return &actor;
        if (actor.as<Crate>() != nullptr || actor.as<LostGoblin>() != nullptr) return &actor;
    }
    return nullptr;
}

void Plate::update(Step& step) {
    Fixture::update(step);
    Actor* on_it = weight();
    if (down_ == (on_it != nullptr)) return;
    down_ = !down_;
    show(down_ ? Name("down") : Name("up"));
    Place::of(scene()).switches().set_signal(signal_, down_);
    play_sound(*this, "sounds/plate.wav");
    if (Crate* box = down_ ? on_it->as<Crate>() : nullptr) box->settle_on(center());
}

// Only a rock on the chain has it for a target, so it never draws a throw away from an enemy or a crate.
Answer Plate::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return !down_ && held != nullptr && held->as<Rock>() != nullptr ? Answer::heavy : Answer::none;
}

Outcome Plate::take(const Blow& blow) {
    Rock* rock = blow.source != nullptr ? blow.source->as<Rock>() : nullptr;
    if (rock != nullptr && rock->hooked()->aim() == this) rock->settle_on(center());
    return Outcome::ignored;
}

void Plate::render(Canvas& canvas) const {
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});  // Under whatever stands on it.
    Fixture::render(canvas);
    canvas.light(center(), down_ ? plate.pressed : plate.waiting);
}

}  // namespace isle
