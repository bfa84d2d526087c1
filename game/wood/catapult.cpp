#include "wood/catapult.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "enemies/puffer.hpp"
#include "hero/hero.hpp"
#include "things/breakable.hpp"
#include "wood/turnip.hpp"

namespace isle {

namespace {

constexpr struct {
    float speed = 6;
    float arc = 64;
    float dots_within = 230;  ///< Of the hero, it shows where it would fling.
    float dot_gap = 18;
    Color dot = Color::hex(0xFBEEC8);
    Color ink = Color::hex(0x1B1528);
} fling_tuning;

void fling(Load& load, Vec2 end) {
    const Vec2 start = load.owner().center();
    const int steps = static_cast<int>(distance(start, end) / fling_tuning.speed) + 1;
    const auto fly = [&load, start, end](float share) {
        load.trail(lerp(start, end, share) - Vec2{0, 4 * fling_tuning.arc * share * (1 - share)});
    };
    load.grab();
    load.owner().run(act::sequence(act::tween(steps, fly), act::call([&load, end] { load.hurl({0, 0.1F}, end, 1); })));
}

}  // namespace

Catapult::Catapult(const MapObject& object) : Stake(object), lands_(object.linked("lands")) {}

Answer Catapult::answer(Vec2 /*heading*/) const {
    const auto* anchor = scene().first<Anchor>();
    const Actor* held = anchor != nullptr ? anchor->held() : nullptr;
    return held != nullptr && held->as<Puffer>() != nullptr ? Answer::heavy : Answer::none;
}

void Catapult::render(Canvas& canvas) const {
    Stake::render(canvas);
    const auto* hero = scene().first<Hero>();
    if (up() || !lands_ || hero == nullptr || !hero->active()) return;
    const float near = 1 - distance(hero->center(), center()) / fling_tuning.dots_within;
    if (near <= 0) return;
    const float length = distance(center(), lands_->position());
    const float opacity = std::min(near * 4, 1.0F);
    const float creep = static_cast<float>(scene().steps() % 36) / 36;
    canvas.set_depth({1, 0});
    for (int dot = 0; dot < static_cast<int>(length / fling_tuning.dot_gap); ++dot) {
        const float share = (static_cast<float>(dot) + creep) * fling_tuning.dot_gap / length;
        const Vec2 at = lerp(center(), lands_->position(), share) - Vec2{0, 4 * fling_tuning.arc * share * (1 - share)};
        canvas.fill(Circle{at, 4.5F}, fling_tuning.ink.faded(opacity));
        canvas.fill(Circle{at, 3}, fling_tuning.dot.faded(opacity));
    }
}

Outcome Catapult::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::blast) drive();
    return Stake::take(blow);
}

void Catapult::toss(Actor& rider) {
    auto* hero = rider.as<Hero>();
    auto* thing = rider.as<Breakable>();
    if (lands_ && hero != nullptr && hero->standing() && lands_->class_name() != "Stewpot") {
        hero->fly_to(lands_->position(), fling_tuning.speed, fling_tuning.arc);
    } else if (auto* turnip = rider.as<Turnip>(); lands_ && turnip != nullptr) {
        turnip->fly_to(lands_->position());
    } else if (lands_ && thing != nullptr) {
        fling(*thing->hooked(), lands_->position());
    } else {
        return Stake::toss(rider);
    }
    play_sound(*this, "sounds/catapult.wav");
}

}  // namespace isle
