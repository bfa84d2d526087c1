#pragma once

#include "things/breakable.hpp"

namespace isle {

/// A load that breaks on whatever it meets, and may hold a coin or a heart.
class Pot : public Breakable {
public:
    explicit Pot(Vec2 foot);
    explicit Pot(const MapObject& object);

    Outcome take(const Blow& blow) override;

private:
    void smash();
};

}  // namespace isle
