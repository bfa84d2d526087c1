#include "cave/torch.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/map/map_object.hpp>

#include "anchor/anchor.hpp"
#include "cave/firelight.hpp"
#include "cave/lantern.hpp"
#include "tide/blowhole.hpp"
#include "tide/pile.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{18, 14};
    Vec2 flame{0, -20};  ///< From its foot.
    float light = 160;
    int steps_to_catch = 20;
    int sparks = 4;
    int spark_steps = 64;
    Color spark = Color::hex(0xFFD060);
    float weak = 0.6F;  ///< Below this strength it is a target again.
    Light embers{.radius = 44, .color = Color::hex(0xD0683C), .intensity = 0.8F};  ///< Shows a cold one from afar.
} torch;
}  // namespace

Torch::Torch(const MapObject& object)
    : Fixture(object.position(), "sprites/torch.json", "unlit", torch.footprint),
      signal_(object.get("signal", "")),
      lit_(object.get("lit", false)) {
    if (lit_) show("lit");
    on<Spawned>([this] { Switches::of(scene()).set_signal(signal_, lit_); });
}

void Torch::update(Step& step) {
    Fixture::update(step);
    catching_.step();
    if (signal_.empty()) return;
    covered_ = ground_at(scene(), center()) == Ground::water;
    show_under_water(sprite(), covered_);
    if (lit_ && (covered_ || sprayed())) put_out();
}

bool Torch::sprayed() const {
    return std::ranges::any_of(scene().all<Vent>(), [this](const Vent& vent) { return vent.soaks(center()); });
}

Answer Torch::answer(Vec2 /*heading*/) const {
    return covered_ || (lit_ && strength() > torch.weak) ? Answer::none : Answer::heavy;
}

Outcome Torch::take(const Blow& blow) {
    const auto* lantern = scene().first<Lantern>();
    const bool by_chain = blow.source != nullptr && blow.source->as<Anchor>() != nullptr;
    const bool thrown = by_chain && blow.kind == Blow::Kind::strike;
    if (!thrown || lantern == nullptr || !lantern->burning()) return Outcome::ignored;
    if (sprayed()) {
        Effects::of(scene()).sparks(center() + torch.flame);
        put_out();
        scene().emit(Setback{});
        return Outcome::ignored;
    }
    const bool wanted = answer(blow.direction) != Answer::none;
    kindled();
    if (!wanted) return Outcome::ignored;
    lit_ = true;
    catching_.start(torch.steps_to_catch);
    show("lighting", "lit");
    Switches::of(scene()).set_signal(signal_, true);
    Effects::of(scene()).sparks(center() + torch.flame);
    play_sound(*this, "sounds/torch.wav");
    return Outcome::ignored;  // It is no hit: the flame is all that is seen and heard.
}

void Torch::put_out() {
    lit_ = false;
    show("unlit");
    Switches::of(scene()).set_signal(signal_, false);
    Effects::of(scene()).show("sprites/dust_puff.json", center() + torch.flame);
    scene().audio().play("sounds/splash.wav");  // From anywhere: it tells the player to start again.
}

void Torch::render(Canvas& canvas) const {
    Fixture::render(canvas);
    const Vec2 flame = center() + torch.flame;
    if (!lit_) return canvas.light(flame + Vec2{0, 8}, torch.embers);
    const float grown = 1 - static_cast<float>(catching_.steps_left()) / (torch.steps_to_catch + 10);
    // Its place is added so that no two flicker alike.
    cast_firelight(canvas, flame, torch.light * grown * (1 + strength()) / 2,
                   scene().steps() + static_cast<int>(flame.x));
    draw_sparks(canvas, flame);
}

void Torch::draw_sparks(Canvas& canvas, Vec2 flame) const {
    canvas.set_pass(Pass::unlit);
    for (int spark = 0; spark < torch.sparks; ++spark) {
        const auto time = static_cast<int>(scene().steps()) + static_cast<int>(flame.x) + spark * 23;
        const float age = static_cast<float>(time % torch.spark_steps) / static_cast<float>(torch.spark_steps);
        const int flight = time / torch.spark_steps + spark;
        const float sway = math::sin(age * 5 + static_cast<float>(flight) * 2.4F) * (3 + 9 * age);
        canvas.fill(Rect{flame + Vec2{sway, -12 - 38 * age}, Size{2, 2}}, torch.spark.faded(1 - age * age));
    }
}

}  // namespace isle
