#include "charms/ember.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "enemies/enemy.hpp"
#include "growth/build.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    int links = 5;          ///< The places along the chain that give flames and catch enemies,
    float reach = 12;       ///< each within this.
    int steps_a_burn = 45;  ///< Each burn takes 1 life.
    float wildfire_reach = 56;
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
        const bool hot = alight() || (hit.blow.piercing && worn());
        if (hot && hit.outcome == Outcome::landed) ignite(hit.victim);
    });
}

bool Ember::worn() const { return Build::of(scene().services()).figures().burn > 0; }

bool Ember::alight() const { return anchor_.held() != nullptr && anchor_.force() == Force::full && worn(); }

void Ember::update(Step& /*step*/) {
    flames_.step();
    if (alight() && !was_alight_) play_sound(anchor_, "sounds/ember_light.wav");
    was_alight_ = alight();
    for (int link = 1; was_alight_ && link <= ember.links; ++link) {
        const Vec2 at = lerp(hero_.center(), anchor_.position(), static_cast<float>(link) / ember.links);
        flames_.burst(at + waist_height, 1);
        for (Actor& other : scene().actors_in(Circle{at, ember.reach})) ignite(other);
    }
    for (std::size_t index = 0; index < fires_.size(); ++index) burn(index);
    std::erase_if(fires_, [](const Fire& fire) { return !fire.victim || fire.burns_left == 0; });
}

void Ember::ignite(Actor& victim, bool first_hand) {
    auto* enemy = victim.as<Enemy>();
    if (enemy == nullptr || std::ranges::any_of(fires_, [&](const Fire& it) { return it.victim.get() == enemy; }))
        return;
    const Build build = Build::of(scene().services());
    fires_.push_back({*enemy, build.figures().burn, first_hand && build.has_pair("wildfire")});
    play_sound(victim, "sounds/ember_catch.wav");
}

// A fire waits while its victim is off the ground.
void Ember::burn(std::size_t index) {
    Fire& fire = fires_[index];
    if (!fire.victim) return;
    Enemy& victim = *fire.victim;
    flames_.burst(victim.center() + waist_height, 2);
    const bool due = victim.hittable() && ++fire.age % ember.steps_a_burn == 0;
    if (due) --fire.burns_left;
    if (fire.spreads) {
        for (Actor& other : scene().actors_in(Circle{victim.center(), ember.wildfire_reach})) ignite(other, false);
    }
    if (due) deal(victim, {Blow::Kind::blast, 1, {}, this});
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
