#include "slime.hpp"

#include "hero.hpp"

using namespace butai;

constexpr float sight = 140;  // Pixels.

Slime::Slime(const MapObject& object)
    : Character(object.position() - Vec2{24, 34}, Sprite{.image = "sprites/slime.json"}, Circle{24, 34, 10},
                {"enemy"}) {
    set_walk_speed(0.8F);
    on<Shoved>([this](const Shoved& shove) { take_shove(shove.by); });
    on<PoseEnded>([this](const PoseEnded& ended) {
        if (ended.pose == "death") release();
    });
}

void Slime::update(Step&) {
    move_by(inertia_.step());
    const Hero* hero = scene().nearest<Hero>(center(), {}, sight);
    if (hero != nullptr && hero->active() && !life_.dead()) walk((hero->center() - center()).normalized());
}

void Slime::take_shove(const Actor& hero) {
    const Damage damage = life_.hurt(1);
    if (!damage) return;
    scene().audio().play("sounds/hit.wav");
    scene().hit_stop(4);
    inertia_.knock_back(*this, hero);
    play(damage.fatal ? Name("death") : Name("hurt"));
    if (damage.fatal) remove_tag("enemy");
}
