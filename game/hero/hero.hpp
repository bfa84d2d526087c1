#pragma once

#include <butai/rpg/inertia.hpp>
#include <butai/rpg/life.hpp>
#include <butai/rpg/player.hpp>
#include <butai/rpg/poses.hpp>

#include "hero/tuning.hpp"

namespace butai {
class Fields;
}

namespace isle {

/// Which numbers the hero and her anchor play by.
enum class Rules : std::uint8_t { adventure, arena };

/// What the adventure keeps of her between places and in saves.
struct HeroState {
    static constexpr auto key = "hero";
    int life = story_life.maximum;  ///< In half hearts.

    void fields(Fields& field);
};

/// To the hero, when she loses life.
struct Wounded {};
/// To the hero and then her scene, when she has no life left and has sunk to the ground.
struct Defeated {};

struct HeroOptions {
    Rules rules = Rules::adventure;  ///< In the arena she always has inertia, and `HeroState` is left alone.
    int slot = 0;                    ///< Whose input she answers. Any but the first wears other colors.
};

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
};

/// Mina. Her hit area is her feet.
class Hero : public Player {
public:
    HeroTuning tuning;

    explicit Hero(Vec2 feet, HeroOptions options = {});

    void update(Step& step) override;
    void after_move(Step& step) override;
    void render(Canvas& canvas) const override;

    Rules rules() const { return rules_; }
    /// In half hearts, in the adventure.
    const Life& life() const { return life_; }
    /// Hurts her and knocks her away from `enemy`. False if she is safe: just hit, flying, falling or in a cutscene.
    bool hurt(int amount, Actor& enemy);
    /// Gives back up to `amount`, and says how much that was.
    int heal(int amount);
    /// Changes her full life. What she gains is filled.
    void set_most_life(int most);

    /// Whether she is on her feet, and so can be attacked and can act.
    bool standing() const { return mode_ == Mode::standing; }
    /// Whether she is on her way to a post.
    bool flying() const { return mode_ == Mode::flying; }
    /// Where she could stand beside `post`, on her side of it if there is room.
    std::optional<Vec2> landing_by(const Actor& post) const;
    /// Flies over everything until her feet are at `point`.
    void fly_to(Vec2 point, float speed);

    /// The anchor sets its recoil and its burden.
    Inertia& inertia() { return inertia_; }
    /// Asks for a pose of her sheet: see `Poses::play`.
    void play(const Name& pose) { poses_.play(pose); }

protected:
    void animate(Vec2 direction) override;
    void steer(Vec2 direction) override;

private:
    enum class Mode : std::uint8_t { standing, flying, falling, down };

    void set_mode(Mode mode);
    Damage lose(int amount);
    void keep_life();
    void watch_ground();
    void hop_down();
    void fly();
    void fall();

    Rules rules_;
    Mode mode_ = Mode::standing;
    int mode_steps_ = 0;
    Life life_;
    Inertia inertia_;
    Poses poses_;
    Cooldown hop_;
    Vec2 stride_;  // Her latest plain step, which carries over into inertia.
    Vec2 safe_ground_;
    Vec2 flight_end_;
    float flight_speed_ = 0;
};

}  // namespace isle
