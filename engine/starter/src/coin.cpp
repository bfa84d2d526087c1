#include "coin.hpp"

using namespace butai;

// The tag "event" lets walkers go through it.
Coin::Coin(const MapObject& object)
    : Character(object.position() - Vec2{10, 10}, Sprite{.image = "sprites/coin.json"}, Circle{10, 10, 8}, {"event"}) {
    if (object.recall("taken", false)) release();
    on<HitBegin>([this, object](const HitBegin& hit) {
        if (!hit.other.has_tag("player")) return;
        scene().state<Variables>().add("coins", 1);
        scene().audio().play("sounds/coin.wav");
        object.remember("taken", true);
        release();
    });
}

void Coin::update(Step&) { play("spin"); }
