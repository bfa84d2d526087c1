#pragma once

#include <butai/navigation/paths.hpp>

#include "enemies/enemy.hpp"
#include "enemies/urchin.hpp"

namespace isle {

/// One that sees the hero calls those near it, and the pack runs her down, round whatever is in the way. Each crouches,
/// leaps, and smashes a circle. It parries the anchor unless it is attacking, dazed, scared or turned away. Alone in
/// the dark it cowers. It kicks urchins at her, pulls a hooked friend free, and hops over a Drop once it has seen one.
/// One that is `hardy` outlasts a full hurl.
class Goblin : public Enemy {
public:
    explicit Goblin(Vec2 feet, Group group = {});
    explicit Goblin(const MapObject& object);

    void update(Step& step) override;
    Outcome take(const Blow& blow) override;
    void parry(Vec2 heading) override;
    void render(Canvas& canvas) const override;

    /// Has it drop what it is doing, run away from `point`, and cower for a while.
    void scare(Vec2 point);
    bool scared() const { return !fright_.ready(); }
    /// Sets it on `hero`, whether it sees her or not.
    void hunt(Hero& hero);
    /// Whether it is after the hero.
    bool hunting() const { return static_cast<bool>(quarry_); }
    /// Whether it is in the air, over a shock.
    bool hopping() const { return !hop_.ready(); }

protected:
    Goblin(Vec2 feet, EnemyKind kind, Group group);

    void think(Step& step) override;
    bool on_guard() const override { return !winding_up() && !scared(); }
    bool keen() const override;
    void interrupt() override { ball_ = {}; }
    float height() const override;
    /// Whether it is light enough on its feet for the tricks of `goblin_tricks.cpp`.
    virtual bool nimble() const { return true; }
    /// Acts for a step of the hunt.
    virtual void fight(Hero& hero);
    /// The direction of its next step along a path to `other`.
    Vec2 way_to(const Actor& other) { return follower_.direction(*this, other); }

private:
    void call_pack(Hero& hero);
    void flee();
    bool leap_at(const Hero& hero);
    bool has_its_turn() const;

    bool shows_opening() const;

    // goblin_tricks.cpp
    bool hops_over(const Blow& blow);
    bool tug_at_a_friend();
    bool kick_an_urchin(const Hero& hero);

    PathFollower follower_;
    Handle<Hero> quarry_;
    Cooldown fright_;
    Vec2 feared_;
    Cooldown braced_;  // For another Drop.
    Cooldown hop_;
    Cooldown kick_wait_;
    Handle<Urchin> ball_;  // What it is about to kick.
    int run_up_steps_ = 0;
};

/// Scares every kind of goblin within `radius` of `point`, as the lantern's flare does.
void scare_goblins(Scene& scene, Vec2 point, float radius);

}  // namespace isle
