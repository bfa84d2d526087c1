#include "tide/sluice.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/journey.hpp>
#include <butai/rpg/player.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/load.hpp"
#include "tide/pile.hpp"
#include "tide/tide.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    Size footprint{30, 18};
    Vec2 step{0, 26};    ///< The dry ground in front of it.
    float reach = 288;   ///< From further off she cannot turn it, as she might have no way to turn it back.
    float by_hand = 56;  ///< So near, a press turns it and keeps her load.
    Light lamp{.radius = 84, .color = Color::hex(0xC8B890)};
    int patience = 70;  ///< Once she has stood so long for the tide,
    int hurry = 8;      ///< it leaks so many times as fast.
    int steps_a_tick = 60;
    int hurry_steps = 180;     ///< For so long before the tide comes back, it ticks three times as fast.
    Rect gauge{0, 64, 24, 6};  ///< From the corner of the tide's.
    Color gauge_rim = Color::hex(0x1B1528);
    Color gauge_fill = Color::hex(0xFFC050);
} sluice;
}  // namespace

Sluice::Sluice(const MapObject& object)
    : Fixture(object.position(), "sprites/sluice.json", "out", sluice.footprint),
      holds_for_(std::max(0, object.get("seconds", 0)) * steps_per_second),
      left_(holds_for_),
      hurries_(object.get("hurries", "")) {
    add_tag("any_side");
    on<Interact>([this] { spin(); });
}

void Sluice::update(Step& step) {
    Fixture::update(step);
    const Tide& tide = Tide::of(scene());
    if (std::exchange(shows_in_, tide.in()) != tide.in()) {
        const Name rest = tide.in() ? Name("in") : Name("out");
        tide.turning() ? show("turning", rest) : show(rest);
    }
    if (holds_for_ > 0 && tide.level() == 0) leak();
}

// The water never takes a pile from under her, or from the end of her chain.
bool Sluice::crossing() const {
    const Hero& hero = *scene().first<Hero>();
    const auto bears_her = [&](const Pile& pile) { return distance(pile.center(), hero.center()) < sluice.by_hand; };
    return hero.flying() || std::ranges::any_of(scene().all<Pile>(), bears_her);
}

bool Sluice::kept_waiting() {
    Place& place = Place::of(scene());
    const bool rests = place.hero().movement() == Vec2{} && place.anchor().state() == Anchor::State::standby;
    const bool far = distance(place.hero().center(), center()) > sluice.reach;
    waited_ = rests && far && place.switches().holds(hurries_) ? waited_ + 1 : 0;
    return waited_ > sluice.patience;
}

void Sluice::leak() {
    if (!Place::of(scene()).hero().active()) return;  // Time spent reading is free.
    if (crossing()) return;
    left_ -= kept_waiting() ? sluice.hurry : 1;
    if (left_ <= 0) {
        left_ = holds_for_;
        return Tide::of(scene()).turn(center() + sluice.step);
    }
    const int between_ticks = left_ < sluice.hurry_steps ? sluice.steps_a_tick / 3 : sluice.steps_a_tick;
    if (left_ % between_ticks == 0) scene().audio().play("sounds/sluice_tick.wav");
}

bool Sluice::at_hand() const {
    const auto* hero = scene().first<Hero>();
    return hero != nullptr && distance(hero->center(), center()) <= sluice.by_hand;
}

Answer Sluice::answer(Vec2 /*heading*/) const {
    const auto* tide = scene().first<Tide>();
    const auto* hero = scene().first<Hero>();
    const bool near = hero != nullptr && distance(hero->center(), center()) <= sluice.reach;
    const auto* anchor = scene().first<Anchor>();
    const bool laden = anchor != nullptr && anchor->held() != nullptr;
    if (laden && at_hand()) return Answer::none;
    return near && tide != nullptr && !tide->turning() ? Answer::heavy : Answer::none;
}

Outcome Sluice::take(const Blow& blow) {
    // What only strays into it in a fight must not flood the room.
    auto* load = blow.kind == Blow::Kind::hurl && blow.source != nullptr ? blow.source->as<Target>() : nullptr;
    const bool aimed = load != nullptr && load->hooked() != nullptr && load->hooked()->aim() == this;
    // A press on the wheel while she stands behind it is a press on her, and so a Drop.
    const bool jolted = blow.kind == Blow::Kind::pound && at_hand();
    const bool meant = blow.kind == Blow::Kind::strike || aimed || jolted;
    return meant && answer(blow.direction) != Answer::none && spin() ? Outcome::blocked : Outcome::ignored;
}

bool Sluice::spin() {
    Tide& tide = Tide::of(scene());
    if (tide.turning()) return false;
    tide.turn(center() + sluice.step);
    left_ = holds_for_;
    play_sound(*this, "sounds/sluice.wav");
    scene().state<Journey>().checkpoint = {.map = Place::of(scene()).entrance().map, .at = center() + sluice.step};
    scene().emit(Progressed{});
    return true;
}

void Sluice::render(Canvas& canvas) const {
    Fixture::render(canvas);
    canvas.light(center() + 2 * waist_height, sluice.lamp);
    if (holds_for_ == 0 || shows_in_ || !Tide::shows_gauges(scene())) return;
    const float share = static_cast<float>(left_) / static_cast<float>(holds_for_);
    const Rect bar = sluice.gauge.moved(Tide::gauge_area(scene()).top_left());
    canvas.set_pass(Pass::screen);
    canvas.fill(bar.grown(2), sluice.gauge_rim);
    canvas.fill(Rect{bar.x, bar.y, 2 * std::ceil(bar.width / 2 * share), bar.height}, sluice.gauge_fill);
}

}  // namespace isle
