#pragma once

#include <butai/butai.hpp>

/// Says the dialogue node that its map object's property `node` names.
class Villager : public butai::Character {
public:
    explicit Villager(const butai::MapObject& object);
};
