#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/fixture.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>
#include <vector>

#include "combat/load.hpp"

// The hollow's one idea: a beat that mushrooms pass on, one to the next, to a flower.
namespace isle {

/// A mushroom that answers a shock, a moment later, with a shock of its own and the next note of a scale. A `loose` one
/// is a load. It loses its beat when it is lifted, and grows again at home if it sinks or is taken too far.
class Drumcap : public Figure, public Target {
public:
    static constexpr float reach = 82;
    static constexpr int swell_steps = 50;

    enum class Hold : std::uint8_t { rooted, loose };

    Drumcap(Vec2 foot, Hold hold);
    explicit Drumcap(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return loose_ ? Answer::light : Answer::none; }
    Load* hooked() override { return &load_; }
    Outcome take(const Blow& blow) override;

    /// Whether it has just passed a beat on.
    bool ringing() const { return !rest_.ready(); }
    /// Where the mushrooms, toads and lilies are that its shock would reach.
    std::vector<Vec2> listeners() const;
    /// Ends its flight, and stands it at `point`.
    void settle_on(Vec2 point);

protected:
    float height() const override;

private:
    void thump();
    void draw_echo(Canvas& canvas) const;
    void quiver_if_disturbed();

    Load load_{*this, {.swing_damage = 0, .hurl_damage = 1, .full_damage = 1}};
    Vec2 home_;
    bool loose_;
    bool afloat_ = false;  // A rooted one in water has a pad of its own.
    int note_ = 0;
    Cooldown swell_;
    Cooldown rest_;
    Cooldown quiver_;
    Cooldown astray_;  // Until one that lies on the ground goes home.
};

/// Catches a loose drumcap that is hurled at it.
class LilyPad : public Fixture, public Target {
public:
    explicit LilyPad(Vec2 foot);
    explicit LilyPad(const MapObject& object);

    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;
};

/// Opens at a shock, and gives its `signal` for two seconds; or for as long as `until` holds.
class Moonlily : public Fixture, public Target {
public:
    explicit Moonlily(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::none; }
    Outcome take(const Blow& blow) override;

private:
    std::string signal_;
    std::string flag_;
    Condition until_;
    Cooldown awake_;
    bool open_ = false;
};

}  // namespace isle
