#include "things/pot.hpp"

#include <butai/kit/drop.hpp>
#include <butai/map/map_object.hpp>

namespace isle {

namespace {
constexpr float loot_chance = 0.7F;
}

Pot::Pot(const MapObject& object) : Pot(object.position()) {}

Pot::Pot(Vec2 foot) : Breakable(foot, "sprites/pot.json", {"ammunition"}) {
    on<Bumped>([this] { smash(); });
    on<Landed>([this] { smash(); });
}

Outcome Pot::take(const Blow& blow) {
    if (blow.damage == 0) return Breakable::take(blow);
    smash();
    return Outcome::landed;
}

void Pot::smash() {
    if (!whole()) return;
    shatter("sounds/pot_break.wav");
    drop_loot(scene(), center(), loot_chance);
}

}  // namespace isle
