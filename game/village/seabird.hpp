#pragma once

#include <butai/graphics/animator.hpp>
#include <butai/graphics/sprite.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A gull that pecks about its perch, takes off when Mina or her anchor comes near, and glides back once they have
/// gone. Nothing can touch it.
class Seabird : public Actor {
public:
    explicit Seabird(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    bool perched() const { return gone_ == 0; }

private:
    float room() const;
    void show(const Name& tag);

    Sprite sprite_{.image = "sprites/gull.json"};
    Animator animator_;
    Vec2 escape_;   // From the perch to where it waits, out of view.
    int gone_ = 0;  // Steps of the way there.
    int stays_away_ = 0;
};

}  // namespace isle
