#pragma once

#include <butai/kit/fixture.hpp>

#include "enemies/enemy.hpp"

namespace isle {

/// It hops up to the hero, swells, and pricks all round. Hooked or hit, it is a bomb: it swells until it bursts, in a
/// blast for everything near, the hero too. It is then no `enemy` any more, and a shock kicks it along.
class Puffer : public Enemy {
public:
    static constexpr int fuse_steps = 200;
    static constexpr float blast_radius = 76;

    explicit Puffer(Vec2 feet, Group group = {});
    explicit Puffer(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Outcome take(const Blow& blow) override;

    bool lit() const { return !fuse_.ready(); }
    /// Steps until it bursts, while it is lit.
    int fuse() const { return fuse_.steps_left(); }
    /// Has it burst within `steps`.
    void light(int steps = fuse_steps);
    /// Sends a lit one bouncing about `way` further.
    void kick(Vec2 way);
    bool bouncing() const { return !bounce_.ready(); }

protected:
    void think(Step& step) override;
    float height() const override;

private:
    void burn();
    void burst();

    Cooldown fuse_;
    Cooldown rest_;
    Cooldown bounce_;
    Vec2 bounce_velocity_;
    Handle<Warning> blast_warning_;
};

/// A tub that gives the anchor a lit `Puffer`, and has another as soon as that one is gone.
class PufferTub : public Fixture, public Target {
public:
    explicit PufferTub(Vec2 foot);
    explicit PufferTub(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return full_ ? Answer::light : Answer::none; }
    Load* hooked() override;

private:
    bool full_ = true;
    Handle<Puffer> out_;
};

}  // namespace isle
