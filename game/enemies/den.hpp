#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/rpg/life.hpp>
#include <butai/rpg/spawner.hpp>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// A hut that goblins come out of, up to `limit` at once and only while it is in view, until three loads have been
/// swung and hurled at it. That raises its `flag`, and it stays a ruin.
class Den : public Fixture, public Target {
public:
    Den(Vec2 foot, int limit, std::string flag = "");
    explicit Den(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return life_.dead() ? Answer::none : Answer::heavy; }
    Outcome take(const Blow& blow) override;

    /// In hits.
    const Life& life() const { return life_; }

protected:
    /// Called at the hit that brings it down. It raises the flag.
    virtual void fallen();

private:
    void let_one_out(Hero& hero);
    void collapse();

    Life life_{3};
    Spawner spawner_;
    std::string flag_;
};

}  // namespace isle
