#include "tide/clam.hpp"

#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "anchor/anchor.hpp"
#include "terrain/terrain.hpp"
#include "things/pot.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{48, 22};
    Vec2 corner{14, -4};  ///< Of its mouth, from its foot: where a wedge stands.
    Color wet = Color::hex(0xB8DCFF);
    Light pearl{.radius = 110, .color = Color::hex(0xE8A8D0)};
    Light shell{.radius = 52, .color = Color::hex(0x806890)};
} clam;
}  // namespace

Clam::Clam(const MapObject& object)
    : Fixture(object.position(), "sprites/clam.json", "shut", clam.footprint),
      signal_(object.get("signal", "")),
      wedged_signal_(object.get("wedged", "")) {}

void Clam::update(Step& step) {
    Fixture::update(step);
    const bool covered = ground_at(scene(), center()) == Ground::water;
    if (std::exchange(covered_, covered) == covered) return;
    sprite().tint = covered ? clam.wet : colors::white;
    Switches::of(scene()).set_signal(signal_, shining());
    if (wedged()) {
        covered ? show("open") : show("straining");
    } else {
        covered ? show("opening", "open") : show("closing", "shut");
    }
    if (covered && !wedged()) play_sound(*this, "sounds/clam_open.wav");
    if (!covered) play_sound(*this, wedged() ? Name("sounds/clam_strain.wav") : Name("sounds/clam_shut.wav"));
}

// Only a thing on the chain has it for a target, so it never draws a throw away from a wheel or an enemy.
Answer Clam::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return !wedged() && held != nullptr && held->as<Breakable>() != nullptr ? Answer::heavy : Answer::none;
}

Outcome Clam::take(const Blow& blow) {
    auto* load = blow.source != nullptr ? blow.source->as<Breakable>() : nullptr;
    if (load == nullptr || load->hooked()->aim() != this || wedged()) return Outcome::ignored;
    if (!covered_ || load->as<Pot>() != nullptr) {
        if (covered_) show("chewing", "open");
        scene().emit(Setback{});
        return Outcome::blocked;
    }
    wedge_ = Sprite{.image = load->sprite().image};
    load->hooked()->drop();
    load->release();
    Switches::of(scene()).set_signal(wedged_signal_, true);
    show("gagging", "open");
    Effects::of(scene()).show("sprites/splash.json", center() + waist_height);
    play_sound(*this, "sounds/clam_gag.wav");
    return Outcome::ignored;
}

void Clam::render(Canvas& canvas) const {
    Fixture::render(canvas);
    if (wedge_) {
        const Size size = measure(canvas.assets(), *wedge_);
        canvas.draw(*wedge_, center() + clam.corner - Vec2{size.width / 2, size.height});
    }
    canvas.light(center() + waist_height, shining() ? clam.pearl : clam.shell);
}

}  // namespace isle
