#pragma once

#include <butai/kit/figure.hpp>
#include <butai/scene/cooldown.hpp>

#include "combat/load.hpp"

namespace isle {

class Hunt;

/// What sets one kind of swarmer apart.
struct SwarmerKind {
    Name sheet{};
    int life = 1;  ///< A swung swarmer takes 2, a hurled one 3, and one that is bowled over 1.
    float speed = 1;
    float reach = 30;  ///< Of its bite, between centers.
    int bite = 100;    ///< Of a hero's 1000.
    int points = 1;
};

namespace swarmers {
inline const SwarmerKind slime{"sprites/pit_slime.json", 1, 1.1F, 30, 90, 1};
inline const SwarmerKind crab{"sprites/pit_crab.json", 2, 1.4F, 34, 130, 2};
inline const SwarmerKind goblin{"sprites/pit_goblin.json", 3, 2, 46, 190, 5};
}  // namespace swarmers

/// To the scene, when a swarmer's life is gone.
struct Felled {
    int points = 0;  ///< None for one that spent itself on a hero.
};

/// An enemy that is light enough to come in thousands. It blocks neither its like nor a hero: a `Swarm` keeps them
/// apart. Struck down, it flies off and bowls over those behind it.
class Swarmer : public Figure, public Target {
public:
    /// `turn` spreads the steps in which swarmers ask the way: give each the next number.
    Swarmer(Vec2 feet, const SwarmerKind& kind, Hunt& hunt, int turn = 0);

    void update(Step& step) override;

    Answer answer(Vec2 /*heading*/) const override { return life_ > 0 ? Answer::light : Answer::none; }
    Load* hooked() override { return &load_; }
    Outcome take(const Blow& blow) override;

protected:
    float height() const override;

private:
    void chase(const Hero& hero, const Step& step);
    void wind_up(Hero& hero);
    void calm_down();
    void wound(int damage, Vec2 recoil, int points);
    void tumble();

    const SwarmerKind& kind_;
    Hunt& hunt_;
    Load load_;
    int turn_;
    int life_;
    int wound_up_ = 0;  // Steps into a bite.
    int steps_dead_ = 0;
    Cooldown dazed_;
    Vec2 heading_;
    Vec2 recoil_;
};

}  // namespace isle
