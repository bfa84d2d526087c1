#include "pound/cracked_floor.hpp"

#include <butai/collision/overlaps.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>

namespace isle {

namespace {
const Name floor_sheet = "sprites/cracked_floor.json";
constexpr Size floor_mouth{24, 14};
constexpr int caving_frames = 3;
constexpr int caving_steps = 21;
}  // namespace

CrackedFloor::CrackedFloor(const MapObject& object) : Door(object), object_(object) {
    set_position(object.bounds().center());
    set_hit_area(Rect{-floor_mouth.half(), floor_mouth});
    on<Spawned>([this] {
        if (object_.recall("open", false)) broken_for_ = caving_steps;
    });
}

void CrackedFloor::load(Assets& assets) { assets.get<Sheet>(floor_sheet); }

Outcome CrackedFloor::take(const Blow& blow) {
    if (open() || blow.kind != Blow::Kind::pound) return Outcome::ignored;
    broken_for_ = 0;
    object_.remember("open", true);
    play_sound(*this, "sounds/floor_cave.wav");
    play_fanfare(scene().audio(), "sounds/secret.wav");
    Switches::of(scene()).raise(text_of(object_, "flag"));
    scene().emit(Progressed{});
    return Outcome::ignored;
}

void CrackedFloor::update(Step& step) {
    Door::update(step);
    if (!open() || broken_for_ == caving_steps) return;
    if (++broken_for_ < caving_steps) return;
    for (Actor& player : scene().all<Actor>("player")) {
        if (overlaps(bounds(), player.bounds())) enter(player);
    }
}

void CrackedFloor::enter(Actor& player) {
    if (broken_for_ == caving_steps) Door::enter(player);
}

void CrackedFloor::render(Canvas& canvas) const {
    const Sprite slab{.image = floor_sheet, .frame = open() ? 1 + broken_for_ * caving_frames / caving_steps : 0};
    canvas.set_depth({0, -1});
    canvas.draw(slab, position() - measure(canvas.assets(), slab).half());
}

}  // namespace isle
