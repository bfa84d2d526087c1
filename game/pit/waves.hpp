#pragma once

#include <butai/map/map_scene.hpp>
#include <butai/rpg/swarm.hpp>

#include "pit/hunt.hpp"

namespace isle {

struct SwarmerKind;

struct WaveTuning {
    int first = 20;           ///< Enemies in the first wave.
    int growth_percent = 50;  ///< How many more each wave has than the last,
    int largest = 6000;       ///< up to this.
    int most_at_once = 3000;  ///< The rest wait outside.
    int entry_steps = 150;    ///< A wave takes so long to come in.
    int left_percent = 15;    ///< With no more than this of it left, a wave is beaten,
    int rest_steps = 45;      ///< and the next comes after this.
    int patience = 1800;      ///< It comes anyway, this long after the last began.
    int crabs_from = 30;      ///< The least wave that has crabs,
    int goblins_from = 90;    ///< and goblins.
};

/// To the scene.
struct WaveBegan {};

/// Lets ever larger waves in by the map's `WaveGate`s, leads them, and keeps their members apart.
class Waves : public Actor {
public:
    WaveTuning tuning;

    /// See `PitOptions` for `crowd`.
    Waves(MapScene& map, int crowd);

    void update(Step& step) override;

    /// Of the latest wave, from 1.
    int number() const { return number_; }
    /// How many came, or will come, with it.
    int size() const { return size_; }
    /// The steps since it began.
    int age() const { return age_; }
    /// The enemies of all waves that are in the pit, or still to come in.
    int left() const { return alive_ + waiting_; }
    Hunt& hunt() { return hunt_; }

private:
    void begin(int size);
    void let_in(Vec2 at);
    Vec2 by_a_gate();
    Vec2 on_the_floor();
    const SwarmerKind& choose_kind();

    std::vector<Vec2> gates_;
    Vec2 middle_;
    int crowd_;
    Hunt hunt_;
    Swarm swarm_{"enemy", {.spacing = 22, .top_speed = 3}};
    int number_ = 0;
    int size_ = 0;
    int age_ = 0;
    int rested_ = 0;
    int waiting_ = 0;
    int alive_ = 0;
    int entered_ = 0;
};

}  // namespace isle
