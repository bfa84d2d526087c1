#include "village/china.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <butai/kit/objects.hpp>

#include "anchor/anchor.hpp"
#include "village/hen.hpp"
#include "world/place.hpp"

namespace isle {

namespace {
constexpr int steps_to_lay_china = 120;
constexpr float seat_width = 15;
}  // namespace

China::China(const MapObject& object)
    : Fixture(feet_of(object), "sprites/china.json", "idle", {24, 12}, {"china"}), flag_(text_of(object, "flag")) {}

void China::update(Step& step) {
    Fixture::update(step);
    if (!whole_ || changing()) return;
    if (in_harms_way()) return smash();
    const bool hides_a_hen = scene().nearest<Hen>(center(), "hen", clearance) != nullptr;
    if (hides_a_hen != rattling_) show(hides_a_hen ? "rattling" : "idle");
    rattling_ = hides_a_hen;
}

bool China::in_harms_way() {
    const Anchor& anchor = Place::of(scene()).anchor();
    const bool out = anchor.state() == Anchor::State::thrown || anchor.held() != nullptr;
    if (out && distance(anchor.position(), center()) < clearance) return true;
    return std::ranges::any_of(scene().all<Hen>(), [this](const Hen& hen) {
        return hen.flying() && distance(hen.center(), center()) < clearance;
    });
}

void China::smash() {
    whole_ = rattling_ = false;
    show("breaking", "broken");
    play_sound(*this, "sounds/china.wav");
    Effects::of(scene()).shake(2, 10);
    scene().emit(ChinaBroke{});
    Switches::of(scene()).raise(flag_);
    run(act::after(steps_to_lay_china, [this] {
        whole_ = true;
        show("laying", "idle");
    }));
}

HenBasket::HenBasket(const MapObject& object)
    : Fixture(feet_of(object), "sprites/basket.json", "idle", {52, 14}, {"basket"}), flag_(text_of(object, "flag")) {
    on<Spawned>([this] {
        listen<ChinaBroke>(scene(), [this] {
            if (full()) return;
            for (Hen& hen : scene().all<Hen>()) hen.startle();
            scene().emit(Setback{});
        });
    });
}

void HenBasket::update(Step& step) {
    Fixture::update(step);
    if (!full()) return;
    for (Hen& hen : scene().all<Hen>()) {
        if (!hen.nested()) hen.nest_at(free_seat());  // On a later visit.
    }
}

bool HenBasket::full() { return Switches::of(scene()).holds(Condition(flag_)); }

Vec2 HenBasket::free_seat() const {
    const auto taken = static_cast<float>(std::ranges::count_if(scene().all<Hen>(), &Hen::nested));
    return center() + Vec2{(taken - 1) * seat_width, 3};
}

Answer HenBasket::answer(Vec2 /*heading*/) const {
    const Actor* held = scene().first<Anchor>()->held();
    return held != nullptr && held->as<Hen>() != nullptr ? Answer::heavy : Answer::none;
}

Outcome HenBasket::take(const Blow& blow) {
    Hen* hen = blow.source != nullptr ? blow.source->as<Hen>() : nullptr;
    if (hen == nullptr || hen->nested()) return Outcome::ignored;
    hen->nest_at(free_seat());
    Effects::of(scene()).show("sprites/sparkle.json", hen->center() + waist_height);
    play_sound(*this, "sounds/plate.wav");
    if (std::ranges::all_of(scene().all<Hen>(), &Hen::nested)) Switches::of(scene()).raise(flag_);
    return Outcome::ignored;
}

}  // namespace isle
