#pragma once

#include <optional>

#include "enemies/enemy.hpp"

namespace isle {

/// A gull that circles the hero, and dives. It pecks; or if she holds a load, it takes that and drops it on her. A dive
/// that misses leaves it dazed. One with a `nest` is no enemy: it only steals, and takes what it gets there.
class Snatcher : public Enemy {
public:
    explicit Snatcher(Vec2 feet, Group group = {});
    explicit Snatcher(const MapObject& object);

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override;
    void parry(Vec2 /*heading*/) override {}
    Outcome take(const Blow& blow) override;

    /// What it has stolen, while it carries that; or null.
    Actor* booty() const { return booty_owner_ && booty_->held() ? booty_owner_.get() : nullptr; }

protected:
    void think(Step& step) override;
    void interrupt() override;
    bool keen() const override { return false; }
    float height() const override { return Enemy::height() + altitude_; }

private:
    enum class Doing : std::uint8_t { circling, stooping, diving, carrying };

    bool left_alone() const;
    void circle();
    void dive();
    void carry();
    void let_fall();
    bool fly_toward(Vec2 point, float speed, float altitude);

    Doing doing_ = Doing::circling;
    Vec2 perch_;
    std::optional<Vec2> nest_;
    Vec2 goal_;  // Of a dive, or of what it carries.
    float altitude_ = 0;
    Cooldown wait_;
    Load* booty_ = nullptr;
    Handle<Actor> booty_owner_;  // `booty_` is valid only while this is.
};

}  // namespace isle
