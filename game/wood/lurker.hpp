#pragma once

#include <butai/map/tiles.hpp>
#include <optional>

#include "enemies/slinger.hpp"

namespace isle {

/// A slinger who creeps about under tall grass, where nothing can hit him, and comes up only to shoot. Mowing the
/// grass over him leaves him dazed.
class Lurker : public Slinger {
public:
    explicit Lurker(const MapObject& object) : Slinger(object) {}

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    bool hidden() const { return hidden_; }

protected:
    void load(Assets& assets) override;
    void fight(Hero& hero) override;

private:
    const Tiles& tiles();
    bool covers(Cell cell) { return tiles().flag(cell, "cuttable"); }
    void creep();

    bool hidden_ = false;
    std::optional<Cell> goal_;
};

}  // namespace isle
