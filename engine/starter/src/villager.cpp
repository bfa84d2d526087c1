#include "villager.hpp"

using namespace butai;

Villager::Villager(const MapObject& object)
    : Character(object.position() - Vec2{16, 23}, Sprite{.image = "sprites/granny.json"}, Circle{16, 23, 8}) {
    on<Interact>([this, node = object.get<std::string>("node")](const Interact& event) {
        face_toward(event.by.center());
        talk(scene(), node);
    });
}
