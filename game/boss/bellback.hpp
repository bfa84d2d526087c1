#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/kit/figure.hpp>
#include <butai/scene/state_machine.hpp>

#include "anchor/ringed.hpp"
#include "boss/tuning.hpp"
#include "combat/boss_acting.hpp"
#include "combat/boss_life.hpp"
#include "combat/voice.hpp"
#include "combat/warning.hpp"

namespace isle {

class Bell;

/// The hermit crab who lives in the harbor's bell. He answers each hit with a routine of attacks, and is then open to
/// the next. Each phase takes three hits, or two hard ones, and raises a flag, so that a new try begins with the phase
/// that was reached: `bellback_loose`, `bellback_bare` and `bellback_beaten`. The first success in each raises a flag
/// that ends its hint.
class Bellback : public Figure, public Target, public Ringed {
public:
    enum class Phase : std::uint8_t {
        ring,  ///< He clamps down under the bell. A Drop jolts him out, and a swung load then rings it loose.
        drag,  ///< She winds the Winch against him while he is dazed, until it comes off and flies into the pool.
        hurl,  ///< The bell is dredged up and hurled at him. He knocks it back into the pool.
        beaten,
    };

    explicit Bellback(const MapObject& object);

    void update(Step& step) override;
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 heading) const override;
    Vec2 mark_offset() const override;
    Vec2 ring(Vec2 from) const override;
    bool haul(Hero& hero) override;
    Outcome take(const Blow& blow) override;

    Phase phase() const;
    /// The hits that have counted, with three for each phase that is over.
    int hits() const { return life_.phase() * bellback_tuning.hits_a_phase + life_.hits(); }
    /// The share of his life that is left.
    float life() const { return life_.share(); }
    /// What he is winding up for, or doing.
    Attack attack() const { return attack_; }
    /// Whether any of his hatchlings is up.
    bool has_brood() const;
    /// Whether he is still answering the last hit.
    bool guarded() const { return reeling() || attack_ != Attack::none || has_brood(); }
    /// Whether even the bell would do nothing: he has just been hit, or has his brood about him.
    bool shielded() const { return reeling() || attack_ == Attack::call || has_brood(); }
    /// Whether he sits under his bell, which only a Drop lifts.
    bool clamped() const;
    /// Whether he sees stars.
    bool dazed() const;
    /// Whether he has just been hit.
    bool reeling() const;
    /// Null until it is off him.
    Bell* bell() const { return bell_.get(); }

protected:
    float height() const override { return acting_.lift(); }

private:
    // attacks.cpp
    struct Charge;
    struct Slam;
    struct Pound;
    struct Ring;
    struct Call;
    void begin(Attack attack);
    void shake_down(Vec2 at);
    void shake_down_elsewhere();

    // moves.cpp
    struct Prowl;
    struct Hide;
    struct Clamp;
    struct Dazed;
    struct Reel;
    void go_on();
    void attack_once();
    void prowl();
    void rest();
    void daze();
    void reel(Vec2 direction);
    Vec2 in_range(Vec2 point) const;
    bool in_view() const;
    const Temper& temper() const;

    // turning.cpp
    void turn();

    // bellback.cpp
    void resume_fight();
    void lose_bell();
    void count_hit(Vec2 direction, int damage);
    void toll();
    void give_in();
    void call_off();
    bool hauled() const;
    void draw_tug(Canvas& canvas) const;
    void draw_her_through_him(Canvas& canvas) const;
    Hero& hero();

    StateMachine<Bellback> mind_{*this};
    Vec2 home_;
    BossLife life_;
    BossActing acting_{*this, "Bellback"};
    Attack attack_ = Attack::none;
    std::size_t attacks_made_ = 0;  // Since the last hit.
    float tugged_ = 0;              // The share of a tug that she has won, since the last hit.
    int slack_steps_ = 0;           // For which she has held on to his bell without winding.
    std::int64_t hauled_at_ = -2;   // The scene's step.
    int heading_ = 0;               // The view of him that is drawn: 0 from the front, and on round to his left.
    Handle<Warning> warning_;
    Handle<Bell> bell_;
    Voice voice_{"bellback"};
    Particles chips_;
};

}  // namespace isle
