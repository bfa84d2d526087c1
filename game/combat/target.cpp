#include "combat/target.hpp"

#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "combat/lesson.hpp"

namespace isle {

namespace {
constexpr int spared_steps = 20;
constexpr int full_hurl_stop = 6;
}  // namespace

void wallop(Actor& victim, Vec2 at) {
    play_sound(victim, "sounds/fights/wallop.wav");
    Effects::of(victim.scene()).show("sprites/wallop.json", at + waist_height);
}

Outcome deal(Actor& victim, const Blow& blow) {
    auto* target = victim.as<Target>();
    if (target == nullptr) return Outcome::ignored;
    const std::int64_t now = victim.scene().steps();
    if (blow.kind == target->last_kind_ && now < target->spared_until_) return Outcome::ignored;

    const Outcome outcome = target->take(blow);
    if (outcome == Outcome::ignored) return outcome;
    target->last_kind_ = blow.kind;
    target->spared_until_ = now + spared_steps;

    const Vec2 at = blow.source != nullptr ? lerp(victim.center(), blow.source->center(), 0.5F) : victim.center();
    if (outcome == Outcome::landed) {
        play_sound(victim, "sounds/hit.wav");
        Effects::of(victim.scene()).impact(at, blow.damage);
        if (blow.kind == Blow::Kind::hurl && blow.damage > 1) wallop(victim, at);
        if (blow.piercing && tough(victim)) victim.scene().hit_stop(full_hurl_stop);
    } else if (blow.kind == Blow::Kind::toss) {
        play_sound(victim, "sounds/bonk.wav");
        Effects::of(victim.scene()).show("sprites/dust_puff.json", at + waist_height);
        Effects::of(victim.scene()).sparks(at);
        Effects::of(victim.scene()).shake(1.5F, 6);
        if (victim.has_tag("enemy")) teach(victim, "toss");
    } else {
        play_sound(victim, "sounds/block.wav");
        Effects::of(victim.scene()).sparks(at);
    }
    return outcome;
}

bool tough(const Actor& actor) { return actor.has_tag("enemy") || actor.has_tag("boss") || actor.has_tag("tough"); }

Answer answer_of(const Actor& actor, Vec2 heading) {
    const auto* target = actor.as<Target>();
    return target != nullptr ? target->answer(heading) : Answer::none;
}

}  // namespace isle
