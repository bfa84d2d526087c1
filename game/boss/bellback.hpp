#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/scene/state_machine.hpp>

#include "combat/target.hpp"
#include "world/figure.hpp"

namespace isle {

class Bell;
class Hero;

/// The hermit crab who lives in the harbor's bell. He prowls, raises his claws, and charges. Each phase takes three
/// hits; the last raises the flag `bellback_beaten`.
class Bellback : public Figure, public Target {
public:
    enum class Phase : std::uint8_t {
        ring,  ///< Rocks ring the bell loose.
        drag,  ///< The anchor tugs at it while he is dazed, until it comes off.
        hurl,  ///< The bell is hurled at him.
        beaten,
    };

    explicit Bellback(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Load* hooked() override;
    Outcome take(const Blow& blow) override;

    Phase phase() const;
    /// The hits that have counted, in all phases.
    int hits() const { return hits_; }
    /// Whether he is winding up or charging, along `facing()`. His claws then fend off everything.
    bool charging() const;
    /// Whether he sees stars, after a charge or a rock.
    bool dazed() const;
    /// Whether he has just been hit, so that nothing counts yet.
    bool reeling() const;
    /// Null until it is off him.
    Bell* bell() const { return bell_.get(); }

private:
    // moves.cpp
    struct Prowl;
    struct WindUp;
    struct Charge;
    struct Dazed;
    struct Reel;
    void prowl();
    void daze(int steps);
    void reel(Vec2 direction);
    void crash();

    // bellback.cpp
    void count_hit(Vec2 direction);
    void toll();
    void give_in();
    void draw_lane(Canvas& canvas) const;
    Hero& hero();

    StateMachine<Bellback> mind_{*this};
    Vec2 home_;
    int hits_ = 0;
    float lane_ = 0;  // How far the wind-up has got, from 0 to 1.
    Handle<Bell> bell_;
    Particles chips_;
};

}  // namespace isle
