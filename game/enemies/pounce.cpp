// An enemy's pounce: it coils, goes to a spot, and strikes a painted area from there.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr struct {
    float coil = 0.26F;  ///< The share of its height by which it sinks or rears.
    float lean = 0.3F;   ///< Radians.
    float spring = 0.35F;
    float impact = -0.38F;
    int steps_a_blow = 9;
    float recoil = 4;  ///< After a hit it springs back, so that the two do not stand in a heap.
} pounce_tuning;
}  // namespace

bool Enemy::pounce_at(const Hero& hero, const Pounce& pounce) {
    // The kit judges the range and turns it to her, but the kit's dash is not wanted.
    if (gapes() || must_wait() || !kit::Enemy::lunge_at(hero)) return false;
    break_off();
    knock({});
    const Lunge& timing = kind().lunge;
    warn({.area = pounce.area,
          .steps = timing.wind_up + timing.steps,
          .linger = pounce.blows * pounce_tuning.steps_a_blow,
          .damage = timing.damage});
    voice.say(*this, "wind_up");
    pounce_ = pounce;
    pounced_steps_ = 0;
    return true;
}

void Enemy::go_on_pouncing(const Pounce& pounce) {
    const Lunge& timing = kind().lunge;
    const int gone = ++pounced_steps_ - timing.wind_up;
    const int struck = gone - timing.steps;
    const int blows_end = pounce.blows * pounce_tuning.steps_a_blow;
    if (gone < 0) return coil(pounce, static_cast<float>(pounced_steps_) / static_cast<float>(timing.wind_up));
    if (gone == 0) {
        play_sound(*this, timing.sound);
        Effects::of(scene()).show("sprites/dust_puff.json", center() - facing() * 10);
        squash_.set(pounce.height > 0 ? pounce_tuning.spring : -pounce_tuning.spring);
    }
    if (struck < 0) {
        play("wind_up");
        sprite().rotation = facing().x * pounce_tuning.lean;
        return move_by(((pounce.spot - center()) / static_cast<float>(-struck)).limited(timing.speed));
    }
    if (struck < blows_end && struck % pounce_tuning.steps_a_blow == 0) land_blow(pounce, struck == 0);
    if (struck < blows_end) return;
    if (struck == blows_end) {
        const Hero* hero = scene().first<Hero>();
        if (stumble_steps > 0 && hero != nullptr && !hero->life().guarded()) return stumble();
        slide_ = facing() * -pounce_tuning.recoil;
    }
    move_by(slide_);
    act_out("taunt");
    if (struck >= blows_end + timing.rest) break_off();
}

// One that will leap sinks and leans back. One that will run rears up and rocks from side to side.
void Enemy::coil(const Pounce& pounce, float share) {
    const float far = std::min(1.0F, 2 * share);
    const bool leaps = pounce.height > 0;
    play("wind_up");
    squash_.set(far * (leaps ? -pounce_tuning.coil : pounce_tuning.coil));
    sprite().rotation = far * pounce_tuning.lean * (leaps ? -facing().x : math::sin(share * 5 * math::pi));
}

void Enemy::land_blow(const Pounce& pounce, bool first) {
    Effects& effects = Effects::of(scene());
    sprite().rotation = 0;
    squash_.set(pounce_tuning.impact);
    if (first) play("attack");
    play_sound(*this, pounce.sound);
    const Vec2 aside = pounce.blows > 1 ? facing().perpendicular() * (first ? -14.0F : 14.0F) : Vec2{};
    effects.show(pounce.effect, pounce.area.middle() + aside);
    if (pounce.height > 0) effects.shake(2, 8);
}

float Enemy::height() const {
    const int gone = pounced_steps_ - kind().lunge.wind_up;
    const bool in_the_air = pounce_ && gone > 0 && gone < kind().lunge.steps;
    return load_.height() + squash_.lift(size().height) +
           (in_the_air ? hop(gone, kind().lunge.steps, pounce_->height) : 0);
}

}  // namespace isle
