#pragma once

#include <butai/butai.hpp>

/// Adds 1 to the variable `coins`, which dialogue reads as `$coins`. Once taken, it stays gone.
class Coin : public butai::Character {
public:
    explicit Coin(const butai::MapObject& object);
    void update(butai::Step& step) override;
};
