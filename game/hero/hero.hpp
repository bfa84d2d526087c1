#pragma once

#include <butai/kit/hero.hpp>
#include <functional>

#include "combat/squash.hpp"
#include "hero/tuning.hpp"

namespace isle {

/// Which numbers the hero and her anchor play by.
enum class Rules : std::uint8_t { adventure, arena };

struct HeroOptions {
    Rules rules = Rules::adventure;  ///< In the arena she always has inertia, and `HeroState` is left alone.
    int slot = 0;                    ///< Whose input she answers. Any but the first wears other colors.
};

/// To the hero, when a roll takes her unharmed through an attack: a perfect dodge.
struct Dodged {
    Actor& attacker;
};

/// Whether walking cuts a gesture short.
enum class Gesture : std::uint8_t { slight, whole };

struct HeroTuning {
    float laden_speed = 0.7F;  ///< With a load or a thrown anchor, as a share of her walk speed.
    float ice_kept = 0.95F;    ///< The share of her drive that a step on a slippery tile leaves.
    float lean = 0.012F;       ///< See `InertiaTuning`. The arena has the engine's.
    int arena_thorns = 2;      ///< What hitting her costs an enemy in the arena.
    int most_damage = 1000;    ///< That one hit can do.
    int fall_damage = 1;
    int fall_steps = 36;
    float safe_margin = 18;  ///< Ground is safe to come back to this far from a gap.
    int hop_steps = 16;      ///< Of a drop off a ledge.
    float hop_height = 12;
    int teeter_steps = 24;      ///< For which she must push over an edge to fall.
    float set_back = 36;        ///< How much further from the edge a fall puts her, if there is room.
    int fall_grace_steps = 90;  ///< After a fall, when nothing hurts her.

    int dodge_steps = 16;
    float dodge_speed = 6;       ///< At its start. It ends at her walk speed.
    int dodge_safe_steps = 14;   ///< From its start; and again from an attack that it gets her through.
    int dodge_wait_steps = 34;   ///< From the start of one to the next.
    int early_steps = 8;         ///< A press of `dash` is kept so long, until she can roll.
    int settle_steps = 4;        ///< Two keys that are let go within so long leave her facing the diagonal.
    int swung_settle_steps = 1;  ///< The same in a swing, when one key follows fast on another.
    float beside = 30;           ///< So near, she turns to a chest, a sign or a person by herself.
    float daze_scale = 1;        ///< Multiplies how long her enemies stay dazed.
};

/// Mina: the kit's hero, who also rolls, slides on ice, drops off ledges, falls into gaps and flies to posts.
class Hero : public kit::Hero {
public:
    HeroTuning tuning;
    /// Is asked before an enemy hurts her, and stops the blow by giving true. It may be empty.
    std::function<bool(Actor& attacker)> ward;

    explicit Hero(Vec2 feet, HeroOptions options = {});

    void update(Step& step) override;
    void after_move(Step& step) override;

    Rules rules() const { return rules_; }
    bool hurt(int amount, Actor& enemy) override;
    bool standing() const override { return mode_ == Mode::standing && !life().dead(); }
    bool on_safe_ground() const override { return standing() && center() == safe_ground_; }
    /// Whether she is on her way to a post.
    bool flying() const { return mode_ == Mode::flying; }
    /// Whether she is drawn with a load on her chain.
    void set_carrying(bool carrying) { carrying_ = carrying; }
    /// The angle of a load that is going round her, for her to lean against.
    void set_swing(std::optional<float> angle) { swing_angle_ = angle; }
    /// Shows a pose for so many steps, in place of standing or walking. A slight one gives way to any other.
    void gesture(const Name& pose, int steps, Gesture kind = Gesture::slight);
    /// On `Wounded`, the half hearts that she has just lost.
    int last_wound() const { return life_before_wound_ - life().value(); }
    bool running() const;
    /// Whether a crate is within `reach` pixels ahead of her.
    bool faces_a_crate(float reach) const;
    bool dodging() const { return !roll_.ready(); }
    /// Whether a press of `dash` would roll her now. In a Drop she is not drawn, and cannot.
    bool can_dodge() const { return standing() && visible() && roll_wait_.ready(); }
    /// Whether she is on an edge, and about to fall.
    bool teetering() const { return teetered_ > 0; }
    /// Whether one of two keys has just been let go, so that her facing is a better aim than the other key.
    bool settling() const { return !settle_.ready(); }
    /// Where she could stand beside `post`, on her side of it if there is room.
    std::optional<Vec2> landing_by(const Actor& post) const;
    /// Flies over everything until her feet are at `point`, in an arc that is `arc` pixels high.
    void fly_to(Vec2 point, float speed, float arc = 0);

protected:
    void animate(Vec2 direction) override;
    Vec2 wish(const PlayerInput& input) override;
    void steer(Vec2 direction) override;
    Damage lose(int amount) override;
    float height() const override;
    void render(Canvas& canvas) const override;

private:
    enum class Mode : std::uint8_t { standing, flying, falling, down };

    void set_mode(Mode mode);
    bool turn_to_what_is_beside();
    void steady_facing(const PlayerInput& input, Vec2 before);

    // acting.cpp
    void touch_down();
    void skid();
    void kick_up_dust(Vec2 direction);
    void pass_the_time(int steps);
    void lean_against_the_load();
    void show_soreness();
    float gap_to_a_foe() const;

    // dodge.cpp
    void read_dash(const PlayerInput& input);
    void roll(Vec2 direction);
    bool evades(Actor& enemy);

    // footing.cpp
    void watch_ground();
    bool hold_the_edge();
    Vec2 well_back() const;
    void hop_down();
    void fly();
    void fall();

    Rules rules_;
    Mode mode_ = Mode::standing;
    int mode_steps_ = 0;
    Cooldown hop_;
    Vec2 stride_;  // Her latest plain step, which carries over into inertia.
    Vec2 wish_;    // Where she was last steered.
    Vec2 safe_ground_;
    Vec2 last_foothold_;
    int teetered_ = 0;  // Steps.
    Vec2 shunned_;      // The way that she last fell. No edge takes her until she has been steered otherwise.
    Cooldown grace_;
    bool carrying_ = false;
    std::optional<float> swing_angle_;
    Name gesture_;
    Gesture gesture_kind_ = Gesture::slight;
    Squash squash_;
    bool walked_ = false;  // In the last step.
    Cooldown gesturing_;
    int run_steps_ = 0;
    int idle_steps_ = 0;
    int life_before_wound_ = 0;
    bool turned_aside_ = false;  // In this step, to something that she is about to use.
    bool two_keys_ = false;
    Cooldown settle_;
    Cooldown roll_;
    Cooldown roll_wait_;
    Cooldown roll_wanted_;
    Cooldown roll_safety_;
    Vec2 roll_way_;
    bool evaded_ = false;  // In this roll.
    Vec2 flight_end_;
    float flight_speed_ = 0;
    float flight_arc_ = 0;
    int flight_steps_ = 1;
};

}  // namespace isle
