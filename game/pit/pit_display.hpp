#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Arena;

/// The life bars, the wave, the score and its streak, and what a new player needs to be told.
class PitDisplay : public Actor {
public:
    explicit PitDisplay(const Arena& arena) : arena_(arena) { set_layer(100); }
    void render(Canvas& canvas) const override;

private:
    void draw_seat(Canvas& canvas, int slot) const;
    void draw_score(Canvas& canvas) const;
    void draw_news(Canvas& canvas) const;
    void draw_lesson(Canvas& canvas) const;
    void draw_way_to_bell(Canvas& canvas) const;

    const Arena& arena_;
};

}  // namespace isle
