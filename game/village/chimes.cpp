#include "village/chimes.hpp"

#include <algorithm>
#include <array>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <butai/ui/theme.hpp>

namespace isle {

namespace {

constexpr struct {
    std::array<float, 4> pitches{0.75F, 1, 1.25F, 1.5F};  ///< A major chord.
    int steps_between_notes = 16;
    int chord_steps = 24;  ///< For which a chord is heard before it counts.
    float pip = 10;        ///< From one of the anvil's marks to the next.
} chimes;

int note_of(const MapObject& object) {
    const int note = object.get("note", 1);
    if (note < 1 || note > 4) object.fail("\"note\" must be from 1 to 4");
    return note;
}

}  // namespace

Chime::Chime(const MapObject& object)
    : Fixture(feet_of(object), "sprites/chime_" + std::to_string(note_of(object)) + ".json", "idle", {36, 12}),
      note_(note_of(object)),
      ring_steps_(std::max(1, static_cast<int>(object.get("seconds", 1.5) * steps_per_second))) {}

void Chime::update(Step& step) {
    Fixture::update(step);
    ringing_.step();
    if (ringing() && !changing()) show("ringing", "idle");
}

Outcome Chime::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::strike) return Outcome::blocked;
    const bool by_a_load = blow.kind == Blow::Kind::swing || blow.kind == Blow::Kind::hurl;
    if (by_a_load && (!ringing() || ring_steps_ - ringing_.steps_left() >= chimes.steps_between_notes)) {
        ringing_.start(ring_steps_);
        Effects::of(scene()).sparks(center() + waist_height);
        scene().audio().play("sounds/chime.wav", {.pitch = chimes.pitches.at(static_cast<std::size_t>(note_ - 1))});
    }
    return Outcome::ignored;  // The load goes on, to the next.
}

void Chime::render(Canvas& canvas) const {
    Fixture::render(canvas);
    if (!ringing()) return;
    const auto& theme = scene().service<Theme>();
    canvas.set_pass(Pass::unlit);
    theme.draw_bar(canvas, {center() + Vec2{-18, 9}, Size{36, 6}},
                   static_cast<float>(ringing_.steps_left()) / static_cast<float>(ring_steps_), theme.accent);
}

Anvil::Anvil(const MapObject& object)
    : Fixture(feet_of(object), "sprites/anvil.json", "idle", {28, 14}), flag_(text_of(object, "flag")) {}

void Anvil::update(Step& step) {
    Fixture::update(step);
    const bool chord = scene().first<Chime>() != nullptr && std::ranges::all_of(scene().all<Chime>(), &Chime::ringing);
    if (flag_.empty() || (chord_steps_ == 0 && !chord)) return;
    if (++chord_steps_ == 1) show("struck", "idle");
    if (chord_steps_ == chimes.chord_steps) Switches::of(scene()).raise(flag_);
}

void Anvil::render(Canvas& canvas) const {
    Fixture::render(canvas);
    if (flag_.empty()) return;
    const auto& theme = scene().service<Theme>();
    const auto irons = scene().all<Chime>();
    Rect mark{center() + Vec2{2 - chimes.pip * static_cast<float>(std::ranges::distance(irons)) / 2, 14}, Size{6, 6}};
    canvas.set_pass(Pass::unlit);
    for (const Chime& chime : irons) {
        canvas.fill(mark.grown(2), theme.well);
        canvas.fill(mark, chime.ringing() ? theme.accent : colors::white.faded(0.2F));
        mark.x += chimes.pip;
    }
}

}  // namespace isle
