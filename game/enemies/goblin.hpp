#pragma once

#include <butai/navigation/paths.hpp>

#include "enemies/enemy.hpp"

namespace isle {

/// One that sees the hero calls those near it, and the pack runs her down, round whatever is in the way. Each crouches,
/// leaps, and smashes a circle. It parries the anchor unless it is attacking, dazed, scared or turned away. Alone in
/// the dark it cowers.
class Goblin : public Enemy {
public:
    explicit Goblin(Vec2 feet, Group group = {});
    explicit Goblin(const MapObject& object);

    void render(Canvas& canvas) const override;

    /// Has it drop what it is doing, run away from `point`, and cower for a while.
    void scare(Vec2 point);
    bool scared() const { return !fright_.ready(); }
    /// Sets it on `hero`, whether it sees her or not.
    void hunt(Hero& hero);
    /// Whether it is after the hero.
    bool hunting() const { return static_cast<bool>(quarry_); }

protected:
    Goblin(Vec2 feet, EnemyKind kind, Group group);

    void think(Step& step) override;
    bool on_guard() const override { return !winding_up() && !scared(); }
    /// Acts for a step of the hunt.
    virtual void fight(Hero& hero);
    /// The direction of its next step along a path to `other`.
    Vec2 way_to(const Actor& other) { return follower_.direction(*this, other); }

private:
    void call_pack(Hero& hero);
    void flee();
    bool leap_at(const Hero& hero);
    bool has_its_turn() const;

    PathFollower follower_;
    Handle<Hero> quarry_;
    Cooldown fright_;
    Vec2 feared_;
};

/// Scares every kind of goblin within `radius` of `point`, as the lantern's flare does.
void scare_goblins(Scene& scene, Vec2 point, float radius);

}  // namespace isle
