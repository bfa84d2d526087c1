#include "wood/drumcap.hpp"

#include <algorithm>
#include <array>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <numbers>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "pound/shock.hpp"
#include "wood/toad.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

const Name pad_sheet = "sprites/lily_pad.json";

constexpr struct {
    Size footprint{16, 12};
    int rest_steps = Drumcap::swell_steps + 10;  ///< So that the next one's shock does not come back through it.
    int astray_steps = 900;
    float leash = 480;
    int lily_steps = 120;
    int quiver_steps = 16;
    float grazed_within = 22;
    float see_through = 0.55F;  ///< Its opacity while it hides the hero.
    int ring_dots = 40;
    int link_dots = 7;
    Color loose_ring = Color::hex(0xF9B93F);
    Color glow = Color::hex(0x8FE8E0);
    Color lily_glow = Color::hex(0xFFD8C8);
    /// Two octaves of a pentatonic scale.
    std::array<float, 11> pitches{0.75F, 0.84F, 1, 1.125F, 1.26F, 1.5F, 1.68F, 2, 2.25F, 2.52F, 3};
} drum_tuning;

// A slowly turning ring of dots, as wide as a shock from `middle` would be.
void draw_reach(Canvas& canvas, const Scene& scene, Vec2 middle, Color color) {
    const float apart = 2 * std::numbers::pi_v<float> / static_cast<float>(drum_tuning.ring_dots);
    const float turned = static_cast<float>(scene.steps() % 60) / 60;
    for (int dot = 0; dot < drum_tuning.ring_dots; ++dot) {
        const float angle = apart * (static_cast<float>(dot) + turned);
        canvas.fill(Rect{middle + Vec2{math::cos(angle), math::sin(angle)} * Drumcap::reach, Size{}}.grown(2), color);
    }
}

}  // namespace

Drumcap::Drumcap(const MapObject& object)
    : Drumcap(object.position(), object.get("loose", false) ? Hold::loose : Hold::rooted) {}

Drumcap::Drumcap(Vec2 foot, Hold hold)
    : Figure(foot, hold == Hold::loose ? Name("sprites/drumcap_loose.json") : Name("sprites/drumcap.json"),
             drum_tuning.footprint, {"event"}),
      home_(foot),
      loose_(hold == Hold::loose) {
    ignore("*");
    on<Spawned>([this] { afloat_ = !loose_ && ground_at(scene(), home_) == Ground::water; });
    on<Grabbed>([this] {
        swell_.start(0);
        rest_.start(0);
    });
    on<Landed>(
        [this](const Landed& landed) { astray_.start(landed.ground == Ground::firm ? drum_tuning.astray_steps : 1); });
}

void Drumcap::settle_on(Vec2 point) {
    load_.drop();
    astray_.start(0);
    stand_at(point);
    Effects::of(scene()).show("sprites/sparkle.json", point + waist_height);
    play_sound(*this, "sounds/drumcap_quiver.wav");
}

void Drumcap::update(Step& /*step*/) {
    if (distance(center(), home_) > drum_tuning.leash) {
        Effects::of(scene()).show("sprites/dust_puff.json", center());
        settle_on(home_);
    }
    const Vec2 to_hero = Place::of(scene()).hero().center() - center();
    sprite().opacity = !loose_ && Rect{-22, -34, 44, 34}.contains(to_hero) ? drum_tuning.see_through : 1;
    if (load_.update()) return;
    if (astray_.steps_left() == 1) settle_on(home_);
    astray_.step();
    rest_.step();
    quiver_if_disturbed();
    if (swell_.steps_left() == 1) thump();
    swell_.step();
    if (!swell_.ready()) play("swell");
    if (ringing()) play("thump", Play::loop);
}

float Drumcap::height() const { return load_.height() + (quiver_.ready() ? 0 : hop(quiver_.steps_left() % 8, 8, 3)); }

// Footsteps and a passing anchor show that it feels the ground, but start no beat.
void Drumcap::quiver_if_disturbed() {
    quiver_.step();
    if (!quiver_.ready()) return;
    const Place& place = Place::of(scene());
    const Anchor& anchor = place.anchor();
    const bool grazed = !loose_ && anchor.state() == Anchor::State::thrown && anchor.mark() == nullptr &&
                        distance(anchor.position(), center()) < drum_tuning.grazed_within;
    const bool trodden = place.hero().movement() != Vec2{} && distance(place.hero().center(), center()) < reach;
    if (grazed || trodden) quiver_.start(drum_tuning.quiver_steps);
    if (!grazed) return;
    play_sound(*this, "sounds/drumcap_quiver.wav");
    scene().emit(Setback{});
}

Outcome Drumcap::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::pound || ringing() || !swell_.ready()) return Outcome::ignored;
    const auto* last = blow.source != nullptr ? blow.source->as<Drumcap>() : nullptr;
    note_ = last != nullptr ? last->note_ + 1 : 0;
    swell_.start(swell_steps);
    return Outcome::ignored;
}

void Drumcap::thump() {
    rest_.start(drum_tuning.rest_steps);
    const float pitch = drum_tuning.pitches.at(static_cast<std::size_t>(note_) % drum_tuning.pitches.size());
    scene().audio().play("sounds/drumcap.wav", {.pitch = pitch});
    send_shock(*this, {center(), reach});
}

std::vector<Vec2> Drumcap::listeners() const {
    std::vector<Vec2> places;
    for (const Actor& it : scene().actors_in(Circle{center(), reach})) {
        const bool listens = it.as<Drumcap>() != nullptr || it.as<Toad>() != nullptr || it.as<Moonlily>() != nullptr;
        if (listens && &it != this) places.push_back(it.center());
    }
    return places;
}

// Dots lead to all who would hear it. On the water, a loose one shows its whole reach, as does one near the hero.
void Drumcap::draw_echo(Canvas& canvas) const {
    if (!hittable() || !canvas.view().grown(reach).contains(center())) return;
    const Color color = loose_ ? drum_tuning.loose_ring : drum_tuning.glow;
    for (const Vec2 listener : listeners()) {
        for (int dot = 1; dot < drum_tuning.link_dots; ++dot) {
            const float along = static_cast<float>(dot) / static_cast<float>(drum_tuning.link_dots);
            canvas.fill(Rect{center() + (listener - center()) * along, Size{}}.grown(ringing() ? 3 : 2),
                        color.faded(0.55F));
        }
    }
    const bool near = afloat_ && distance(scene().first<Hero>()->center(), center()) < reach * 1.2F;
    if (near || (loose_ && ground_at(scene(), center()) != Ground::firm)) draw_reach(canvas, scene(), center(), color);
}

void Drumcap::render(Canvas& canvas) const {
    if (afloat_) {
        const Sprite pad{.image = pad_sheet, .frame = canvas.assets().get<Sheet>(pad_sheet).tag("plain").from};
        canvas.draw(pad, center() + Vec2{0, 4} - measure(canvas.assets(), pad).half());
    }
    Figure::render(canvas);
    const float swollen = swell_.ready() ? 0 : 1 - static_cast<float>(swell_.steps_left()) / swell_steps;
    const float glow = std::max(swollen, static_cast<float>(rest_.steps_left()) / drum_tuning.rest_steps);
    canvas.light(drawn_position(canvas) + hit_area().center() + waist_height,
                 {.radius = 36 + 70 * glow, .color = drum_tuning.glow, .intensity = 0.5F + glow / 2});
    canvas.set_depth({-1, 0});
    draw_echo(canvas);
}

LilyPad::LilyPad(const MapObject& object) : LilyPad(object.position()) {}

LilyPad::LilyPad(Vec2 foot) : Fixture(foot, pad_sheet, "idle", {32, 28}, {"event"}) {}

void LilyPad::render(Canvas& canvas) const {
    canvas.set_depth({0, 0});
    Fixture::render(canvas);
    if (answer({}) != Answer::none) draw_reach(canvas, scene(), center(), drum_tuning.loose_ring);
    canvas.light(center(), {.radius = 40, .color = drum_tuning.lily_glow, .intensity = 0.5F});
}

Answer LilyPad::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return held != nullptr && held->as<Drumcap>() != nullptr ? Answer::heavy : Answer::none;
}

Outcome LilyPad::take(const Blow& blow) {
    Drumcap* cap = blow.source != nullptr ? blow.source->as<Drumcap>() : nullptr;
    if (cap != nullptr && cap->hooked()->aim() == this) cap->settle_on(center() - Vec2{0, 4});
    return Outcome::ignored;
}

Moonlily::Moonlily(const MapObject& object)
    : Fixture(object.position(), "sprites/moonlily.json", "shut", {28, 24}, {"event"}),
      signal_(text_of(object, "signal")),
      flag_(text_of(object, "flag")),
      until_(Condition::of(object, "until")) {}

Outcome Moonlily::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::pound) awake_.start(drum_tuning.lily_steps);
    return Outcome::ignored;
}

void Moonlily::update(Step& step) {
    Fixture::update(step);
    Switches& switches = Switches::of(scene());
    const bool woken = !awake_.ready();
    awake_.step();
    if (open_ == (woken || (!until_.terms().empty() && switches.holds(until_)))) return;
    open_ = !open_;
    switches.set_signal(signal_, open_);
    open_ ? show("opening", "open") : show("closing", "shut");
    if (!open_) scene().emit(Setback{});
    if (!woken) return;
    scene().audio().play("sounds/moonlily.wav");
    switches.raise(flag_);
}

void Moonlily::render(Canvas& canvas) const {
    Fixture::render(canvas);
    canvas.light(center() + waist_height,
                 {.radius = open_ ? 190.0F : 44.0F, .color = drum_tuning.lily_glow, .intensity = open_ ? 0.9F : 0.4F});
}

}  // namespace isle
