#include "winch/cannon.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>

#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {
constexpr struct {
    float first_speed = 2;
    float gain = 0.25F;  ///< Of speed, in a step.
    float top_speed = 6;
    int tug_steps = 8;     ///< For which the anchor holds on.
    int most_tiles = 40;   ///< That it rolls, if nothing stops it.
    float vault_gap = 26;  ///< She jumps when it is this near.
    float vault_steps = 22;
    float vault_arc = 40;
    float landing_room = 16;  ///< Behind it.
} cannon_tuning;
}  // namespace

// Its whole run is worked out at the tug, so nothing else may be on the move.
Answer Cannon::answer(Vec2 /*heading*/) const {
    return std::ranges::any_of(scene().all<Block>(), &Block::sliding) ? Answer::none : Answer::ring;
}

Vec2 Cannon::end_of_pull(const Hero& hero) const {
    if (sliding()) return goal();
    const Vec2 stride = way_to(hero) * tile_size;
    Vec2 end = center();
    for (int tile = 0; tile < cannon_tuning.most_tiles; ++tile) {
        if (!has_room_at(end + stride) || ground_at(scene(), end + stride) != Ground::firm) break;
        end += stride;
    }
    return end;
}

bool Cannon::haul(Hero& hero) {
    if (!take_strain()) return sliding() && rolled_steps_ < cannon_tuning.tug_steps;
    const Vec2 end = end_of_pull(hero);
    if (end == center()) {
        hoist(hero);
        return false;
    }
    rolled_steps_ = 0;
    set_off(end);
    return true;
}

float Cannon::speed() {
    const float gained = cannon_tuning.gain * static_cast<float>(rolled_steps_);
    return std::min(cannon_tuning.first_speed + gained, cannon_tuning.top_speed);
}

void Cannon::update(Step& step) {
    if (!sliding()) return;
    lift_over(*scene().first<Hero>());
    if (++rolled_steps_ % 16 == 0) play_sound(*this, "sounds/cannon_roll.wav");
    Block::update(step);
}

// She lands on ground that it has rolled over, which is known to be clear.
void Cannon::lift_over(Hero& hero) const {
    const float left = distance(center(), goal());
    const Rect ahead = bounds().moved(way() * std::min(left, cannon_tuning.vault_gap));
    const auto is_her = [&](const Actor& it) { return &it == &hero; };
    if (!hero.standing() || dot(hero.center() - center(), way()) < 0) return;
    if (std::ranges::none_of(scene().actors_in(ahead), is_her)) return;

    const float aside = std::clamp(dot(hero.center() - center(), way().perpendicular()), -half / 2, half / 2);
    const float back = std::max(0.0F, half + cannon_tuning.landing_room - left);
    const Vec2 landing = center() - way() * back + way().perpendicular() * aside;
    hero.clear_destination();
    hero.fly_to(landing, std::max(1.0F, distance(hero.center(), landing) / cannon_tuning.vault_steps),
                cannon_tuning.vault_arc);
    play_sound(hero, "sounds/vault.wav");
}

void Cannon::arrive() {
    Effects& effects = Effects::of(scene());
    effects.shake(3, 10);
    effects.sparks(center() + way() * half);
    effects.show("sprites/thud.json", center() + way() * half + waist_height);
    play_sound(*this, "sounds/cannon_stop.wav");
    for (Block& other : scene().all<Block>()) {
        const Vec2 apart = other.center() - center();
        const bool struck = dot(apart, way()) > half && dot(apart, way()) < 3 * half &&
                            std::abs(dot(apart, way().perpendicular())) < 1.5F * half;
        if (struck) other.shove(way());
    }
}

// Its sheet has two turns of the wheels for each of east, south and north.
Sprite Cannon::picture() const {
    const int view = way().y > 0 ? 1 : way().y < 0 ? 2 : 0;
    const int turn = sliding() ? rolled_steps_ / 3 % 2 : 0;
    return {.image = "sprites/loose_cannon.json", .frame = 2 * view + turn, .flip_x = way().x < 0};
}

}  // namespace isle
