#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>

#include "combat/load.hpp"

namespace isle {

class Peg;

/// A cogwheel that lies flat, and is walked over. A `loose` one is a load, and sits on a `Peg` that it is hurled at.
/// The `drive` turns clockwise, and each cog on a peg turns those that it touches the other way. A `stone` raises its
/// `flag` by turning clockwise, which locks the cogs in place, and its `backward` flag by turning the other way.
class Cog : public Figure, public Target {
public:
    enum class Spin : std::uint8_t { none, clockwise, counter, jammed };

    explicit Cog(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return fixed_ ? Answer::none : Answer::light; }
    Load* hooked() override { return &load_; }

    Spin spin() const { return spin_; }
    /// Whether it is on a peg or a shaft.
    bool mounted() const { return mounted_; }
    /// Whether the other cogs leave it room on `peg`.
    bool fits(const Peg& peg) const;
    void mount(const Peg& peg);

private:
    enum class Role : std::uint8_t { loose, drive, stone };

    Cog(const MapObject& object, Role role, float radius);
    static Role role_of(const MapObject& object);
    bool meshes(const Cog& other) const;
    void return_to_peg();
    void land(const Landed& landed);
    void turn_the_train();
    void grind();

    MapObject object_;
    Load load_{*this};
    Role role_;
    float radius_;  // To the middle of its teeth.
    bool fixed_;
    bool mounted_;
    Spin spin_ = Spin::none;
    int steps_turning_ = 0;
};

/// A place for a `Cog`. Only a cog on the chain that would fit has it for a target.
class Peg : public Fixture, public Target {
public:
    explicit Peg(const MapObject& object);

    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

    int id() const { return id_; }

private:
    int id_;
};

}  // namespace isle
