#pragma once

#include "combat/warning.hpp"
#include "things/breakable.hpp"

namespace isle {

/// A cannonball, lobbed at a painted spot. Where it comes down dry it lies for a while, as a load for one hurl.
class RoundShot : public Breakable {
public:
    /// If `target` is on a `deck`, it goes along with that.
    RoundShot(Vec2 muzzle, Vec2 target, Actor* deck = nullptr);

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override { return in_the_air() ? Answer::none : Breakable::answer(heading); }

protected:
    float height() const override;

private:
    bool in_the_air() const;
    Vec2 target() const { return deck_ ? deck_->position() + target_ : target_; }
    void come_down();

    Vec2 muzzle_;
    Vec2 target_;  // From the deck's corner, if there is one.
    Handle<Actor> deck_;
    Handle<Warning> warning_;
    int age_ = 0;  // It stands still while it is on the chain.
};

}  // namespace isle
