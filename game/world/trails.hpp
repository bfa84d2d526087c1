#pragma once

#include <butai/core/color.hpp>
#include <butai/scene/actor.hpp>
#include <deque>
#include <optional>

#include "prelude.hpp"

namespace isle {

class Load;
class Place;

/// The ribbons behind a thrown anchor, a swung load and a hurled one. They are only for show.
class Trails : public Actor {
public:
    explicit Trails(Place& place);
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether any ribbon is on show.
    bool showing() const { return of_anchor_.points.size() > 2 || of_load_.points.size() > 2; }

private:
    struct Ribbon {
        /// With no `head`, it shrinks away from its tail.
        void follow(std::optional<Vec2> head, std::size_t length);
        void draw(Canvas& canvas) const;

        std::deque<Vec2> points;  // The newest is last.
        Color color;
        float width = 0;
        bool broken_off = false;
    };

    Place& place_;
    Ribbon of_anchor_;
    Ribbon of_load_;
    Handle<Actor> hurled_;
    const Load* load_ = nullptr;  // Valid only while `hurled_` is.
};

}  // namespace isle
