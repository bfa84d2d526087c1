#include "village/chimes.hpp"

#include <array>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <butai/kit/switches.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/scene.hpp>
#include <butai/ui/theme.hpp>

namespace isle {

namespace {

constexpr struct {
    std::array<float, 4> pitches{0.75F, 1, 1.25F, 1.5F};  ///< A major chord.
    int lead_in = 50;
    int beat = 30;
    int patience = 360;  ///< With no note for so long, the tune is played again.
    float pip = 10;      ///< From one mark of progress to the next.
} chimes;

std::string notes_in(const MapObject& object, const std::string& property, std::string_view fallback) {
    std::string notes = text_of(object, property, fallback);
    if (notes.find_first_not_of("1234") != std::string::npos) {
        object.fail("\"" + property + "\" must be digits from 1 to 4, such as 132");
    }
    return notes;
}

char note_of(const MapObject& object) {
    const int note = object.get("note", 1);
    if (note < 1 || note > 4) object.fail("\"note\" must be from 1 to 4");
    return static_cast<char>('0' + note);
}

}  // namespace

Chime::Chime(const MapObject& object)
    : Fixture(feet_of(object), std::string("sprites/chime_") + note_of(object) + ".json", "idle", {36, 12}),
      note_(note_of(object)) {}

Outcome Chime::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::strike) return Outcome::ignored;
    ring();
    scene().emit(ChimeStruck{note_});
    return Outcome::ignored;  // The note is all that is heard.
}

void Chime::ring() {
    show("ringing", "idle");
    scene().audio().play("sounds/chime.wav", {.pitch = chimes.pitches.at(static_cast<std::size_t>(note_ - '1'))});
}

Anvil::Anvil(const MapObject& object)
    : Fixture(feet_of(object), "sprites/anvil.json", "idle", {28, 14}),
      tune_(notes_in(object, "tune", "")),
      reply_(notes_in(object, "reply", tune_)),
      flag_(text_of(object, "flag")) {
    begin_again();
    on<Spawned>([this] { listen<ChimeStruck>(scene(), [this](const ChimeStruck& struck) { hear(struck.note); }); });
}

void Anvil::begin_again() {
    played_ = heard_ = 0;
    pause_.start(chimes.lead_in);
}

void Anvil::update(Step& step) {
    Fixture::update(step);
    if (tune_.empty() || DialogueBox::in(scene()) != nullptr) return;
    pause_.step();
    if (!pause_.ready()) return;
    if (listening()) return begin_again();
    for (Chime& chime : scene().all<Chime>()) {
        if (chime.note() == tune_[played_]) chime.ring();
    }
    show("struck", "idle");
    ++played_;
    pause_.start(listening() ? chimes.patience : chimes.beat);
}

void Anvil::hear(char note) {
    if (heard_ == reply_.size()) return;
    if (note != reply_[heard_]) {
        scene().audio().play("sounds/menu_refuse.wav");
        Effects::of(scene()).show("sprites/dust_puff.json", center() + waist_height);
        scene().emit(Setback{});
        return begin_again();
    }
    played_ = tune_.size();
    pause_.start(chimes.patience);
    if (++heard_ == reply_.size()) Switches::of(scene()).raise(flag_);
}

void Anvil::render(Canvas& canvas) const {
    Fixture::render(canvas);
    const auto& theme = scene().service<Theme>();
    canvas.set_pass(Pass::unlit);
    for (std::size_t i = 0; i < reply_.size(); ++i) {
        const float across = (static_cast<float>(i) - static_cast<float>(reply_.size() - 1) / 2) * chimes.pip;
        const Rect mark{center() + Vec2{across - 3, 14}, Size{6, 6}};
        canvas.fill(mark.grown(2), theme.well);
        canvas.fill(mark, i < heard_ ? theme.accent : colors::white.faded(i < played_ ? 0.7F : 0.2F));
    }
    canvas.set_pass(Pass::world);
}

}  // namespace isle
