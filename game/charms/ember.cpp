#include "charms/ember.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "charms/charms.hpp"
#include "enemies/enemy.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    int links = 5;     ///< The places along the chain that give flames and catch enemies,
    float reach = 12;  ///< each within this.
    int steps_a_burn = 45;
    int burns = 2;  ///< Each takes 1 life.
    Light glow{.radius = 80, .color = Color::hex(0xF0843F)};
} ember;

ParticleStyle flame_style() {
    return {.size = 6,
            .color = Color::hex(0xFFE878),
            .end_color = Color::hex(0xD8503F),
            .end_scale = 0.3F,
            .fade = 0.2F,
            .life = 18,
            .speed = 0.8F,
            .direction = -math::pi / 2,
            .spread = 1,
            .area = {10, 8},
            .gravity = {0, -0.08F}};
}

}  // namespace

Ember::Ember(Hero& hero, Anchor& anchor) : hero_(hero), anchor_(anchor), flames_(flame_style()) {
    set_layer(1);
    listen<LoadHit>(hero.scene(), [this](const LoadHit& hit) {
        const bool hot = alight() || (hit.blow.piercing && wears(hero_, "ember_charm"));
        if (hot && hit.outcome == Outcome::landed) ignite(hit.victim);
    });
}

bool Ember::alight() const {
    return anchor_.held() != nullptr && anchor_.force() == Force::full && wears(hero_, "ember_charm");
}

void Ember::update(Step& /*step*/) {
    flames_.step();
    if (alight() && !was_alight_) play_sound(anchor_, "sounds/torch.wav");
    was_alight_ = alight();
    for (int link = 1; was_alight_ && link <= ember.links; ++link) {
        const Vec2 at = lerp(hero_.center(), anchor_.position(), static_cast<float>(link) / ember.links);
        flames_.burst(at + waist_height, 1);
        for (Actor& other : scene().actors_in(Circle{at, ember.reach})) ignite(other);
    }
    for (Fire& fire : fires_) burn(fire);
    std::erase_if(fires_,
                  [](const Fire& fire) { return !fire.victim || fire.age >= ember.burns * ember.steps_a_burn; });
}

void Ember::ignite(Actor& victim) {
    auto* enemy = victim.as<Enemy>();
    if (enemy == nullptr || std::ranges::any_of(fires_, [&](const Fire& it) { return it.victim.get() == enemy; }))
        return;
    fires_.push_back({*enemy});
    play_sound(victim, "sounds/torch.wav");
}

// A fire waits while its victim is off the ground.
void Ember::burn(Fire& fire) {
    if (!fire.victim) return;
    Enemy& victim = *fire.victim;
    flames_.burst(victim.center() + waist_height, 2);
    if (victim.hittable() && ++fire.age % ember.steps_a_burn == 0) deal(victim, {Blow::Kind::blast, 1, {}, this});
}

void Ember::render(Canvas& canvas) const {
    if (was_alight_) canvas.light(anchor_.position(), ember.glow);
    for (const Fire& fire : fires_) {
        if (fire.victim) canvas.light(fire.victim->center(), ember.glow);
    }
    canvas.set_pass(Pass::unlit);
    flames_.render(canvas);
}

}  // namespace isle
