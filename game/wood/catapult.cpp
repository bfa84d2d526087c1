#include "wood/catapult.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/act.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "enemies/puffer.hpp"
#include "hero/hero.hpp"
#include "things/rock.hpp"

namespace isle {

namespace {

constexpr struct {
    float speed = 6;
    float arc = 64;
} fling_tuning;

template <class T>
bool on_the_chain(const Scene& scene) {
    const auto* anchor = scene.first<Anchor>();
    return anchor != nullptr && anchor->held() != nullptr && anchor->held()->as<T>() != nullptr;
}

// A sunk stake cannot be hit, so this lies on it for rocks to be aimed at.
class Seat : public Actor, public Target {
public:
    explicit Seat(const Stake& stake) : Actor(stake.center(), Rect{-10, -8, 20, 16}, {"event"}), stake_(stake) {}

    Answer answer(Vec2 /*heading*/) const override {
        return !stake_.up() && on_the_chain<Rock>(scene()) ? Answer::heavy : Answer::none;
    }
    Outcome take(const Blow& blow) override {
        Rock* rock = blow.source != nullptr ? blow.source->as<Rock>() : nullptr;
        if (rock != nullptr && rock->hooked()->aim() == this) rock->settle_on(center());
        return Outcome::ignored;
    }

private:
    const Stake& stake_;
};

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

Catapult::Catapult(const MapObject& object) : Stake(object), lands_(object.linked("lands")) {
    on<Spawned>([this] { seat_ = scene().spawn<Seat>(*this); });
}

Answer Catapult::answer(Vec2 /*heading*/) const { return on_the_chain<Puffer>(scene()) ? Answer::heavy : Answer::none; }

Outcome Catapult::take(const Blow& blow) {
    if (blow.kind == Blow::Kind::blast) drive();
    return Stake::take(blow);
}

void Catapult::toss(Actor& rider) {
    auto* hero = rider.as<Hero>();
    auto* thing = rider.as<Breakable>();
    if (lands_ && hero != nullptr && hero->standing() && lands_->class_name() != "Plate") {
        hero->fly_to(lands_->position(), fling_tuning.speed, fling_tuning.arc);
    } else if (lands_ && thing != nullptr) {
        fling(*thing->hooked(), lands_->position());
    } else {
        return Stake::toss(rider);
    }
    play_sound(*this, "sounds/hurl.wav");
}

}  // namespace isle
