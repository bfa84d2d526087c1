#include "butai/kit/plate.hpp"

#include <limits>

#include "butai/graphics/canvas.hpp"
#include "butai/kit/crate.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/elevation.hpp"
#include "butai/kit/objects.hpp"
#include "butai/kit/switches.hpp"
#include "butai/map/map_object.hpp"
#include "butai/rpg/player.hpp"
#include "butai/scene/act.hpp"
#include "butai/scene/scene.hpp"
#include "scene/actor_access.hpp"

namespace butai::kit {

namespace {
constexpr struct {
    Size footprint{24, 24};
    float reach = 8;  ///< A weight must come this near its middle.
    Light waiting{.radius = 46, .color = Color::hex(0xFFC878), .intensity = 0.7F};
    Light pressed{.radius = 64, .color = Color::hex(0x6FD2D6)};
} plate;

bool is_leaned_on(const Crate& box) {
    constexpr float near = 64;
    const Player* hero = box.scene().first<Player>();
    if (hero == nullptr || distance(hero->center(), box.center()) > near) return false;
    const PlayerInput& input = box.scene().input().player(hero->controls.slot);
    const Vec2 way = hero->destination() ? *hero->destination() - hero->center() : input.direction();
    return dot(way, box.center() - hero->center()) > 0;
}

// The push that brought it here takes it no further. A new push does.
void click_into_place(Crate& box, Vec2 middle) {
    box.settle_on(middle);
    if (!detail::ActorAccess::body(box).pushable) return;
    box.set_pushable(false);
    box.run("seat", act::sequence(act::wait_until([&box] { return !box.running("slide") && !is_leaned_on(box); }),
                                  act::call([&box] { box.set_pushable(true); })));
}

}  // namespace

Plate::Plate(const MapObject& object)
    : Fixture(feet_of(object), sheet_of(object, "sprites/plate.json"), "up", plate.footprint, {"event"}),
      signal_(text_of(object, "signal", object.name())) {
    if (signal_.empty()) object.fail("a Plate needs a \"signal\" or a name, for a condition to refer to");
    on<Released>([this] {
        if (down_) Switches::of(scene()).set_signal(signal_, false);
    });
}

Actor* Plate::weight() const {
    for (Actor& actor : scene().actors_in(Circle{center(), plate.reach})) {
        if ((actor.has_tag("player") || actor.has_tag("weight")) && same_elevation(*this, actor)) return &actor;
    }
    return nullptr;
}

void Plate::update(Step& step) {
    Fixture::update(step);
    Actor* on_it = weight();
    if (down_ == (on_it != nullptr)) return;
    down_ = !down_;
    show(down_ ? Name("down") : Name("up"));
    Switches::of(scene()).set_signal(signal_, down_);
    play_sound(*this, "sounds/plate.wav");
    if (Crate* box = down_ ? on_it->as<Crate>() : nullptr) click_into_place(*box, center());
}

void Plate::render(Canvas& canvas) const {
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    Fixture::render(canvas);
    canvas.light(center(), down_ ? plate.pressed : plate.waiting);
}

}  // namespace butai::kit
