#pragma once

#include <butai/kit/figure.hpp>
#include <butai/kit/switches.hpp>
#include <butai/scene/state_machine.hpp>
#include <functional>

#include "combat/boss_acting.hpp"
#include "combat/boss_life.hpp"
#include "combat/target.hpp"
#include "combat/voice.hpp"
#include "combat/warning.hpp"

namespace isle {

/// The wood's chief, who wears a cauldron. He keeps to his object's rectangle, and fights once its `when` holds. Each
/// phase takes three hits, or two hard ones, and raises a flag, so that a new try begins with the phase that was
/// reached: `gurt_dented`, `gurt_shut_in` and `gurt_beaten`.
class Gurt : public Figure, public Target {
public:
    enum class Phase : std::uint8_t {
        charging,  ///< An upright stake in his way sets him teetering, a shock then upends him, and a hurl counts.
        perching,  ///< He pelts her from a sunk stake, which upends him if it springs up.
        shut_in,   ///< He spins about under his lid, and only a blast counts.
        beaten,
    };

    explicit Gurt(const MapObject& object);

    void update(Step& step) override;
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return fighting_ ? Answer::heavy : Answer::none; }
    Outcome take(const Blow& blow) override;

    Phase phase() const { return static_cast<Phase>(life_.phase()); }
    bool teetering() const;
    bool upended() const;
    bool perched() const;
    /// Whether he rests between his spins.
    bool sulking() const;

    /// For scenes: shows a tag of his sheet, until he fights.
    void hold_pose(const Name& pose) { held_pose_ = pose; }
    /// For scenes: leaps, lands in a pose, and calls `then`.
    void leap_to(Vec2 point, const Name& landing_pose, std::function<void()> then);

protected:
    float height() const override { return height_ + acting_.lift(); }

private:
    // gurt_moves.cpp
    struct Stalk;
    struct RunUp;
    struct Charge;
    struct Teeter;
    struct Leap;
    struct Perch;
    struct Sulk;
    struct Upended;
    struct Reel;
    void go_on();
    void upend();
    void reel();

    // gurt.cpp
    void begin();
    void count_hit(int damage);
    void give_in();
    void warn(const Zone& area, int steps, int linger, int damage = 0);
    void go_to(Vec2 point);
    Vec2 in_ring(Vec2 point) const;
    void let_out_urchin();
    void call_a_lad();
    Hero& hero();

    StateMachine<Gurt> mind_{*this};
    Voice voice_{"gurt"};
    Name held_pose_;
    Rect ring_;
    Condition when_;
    bool fighting_ = false;
    BossLife life_;
    BossActing acting_{*this, "Gurt"};
    int moves_made_ = 0;  // Since he was last hit or rested.
    float height_ = 0;
    Handle<Warning> warning_;
};

}  // namespace isle
