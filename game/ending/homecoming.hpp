#pragma once

#include "world/place.hpp"

namespace isle {

/// The ending: the lamp turns, the bell rings, the fleet comes in and Mum steps ashore. The credits follow.
class Homecoming : public Place {
public:
    Homecoming() : Place({.map = "village", .spot = "pier"}) {}

protected:
    void set_up() override;
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    void gather_villagers();
    void ring_bell();
    void call_fleet();
    void reunite();
    /// Shows the text of `key` for `steps`.
    std::unique_ptr<Action> caption(const char* key, int steps);

    Vec2 bell_;
    std::string caption_;
    float caption_opacity_ = 0;
    float peal_ = 1;  // How far the latest stroke's rings have spread, from 0 to 1.
};

}  // namespace isle
