#pragma once

#include "combat/warning.hpp"
#include "things/breakable.hpp"

namespace isle {

/// A cannonball, lobbed at a painted spot. Where it comes down dry it is a load for one hurl. It lies
/// there until another does, and then cracks, shudders and crumbles.
class RoundShot : public Breakable {
public:
    /// One that is only dropped does no harm where it lands.
    enum class Launch : std::uint8_t { fired, dropped };

    /// If `target` is on a `deck`, it goes along with that.
    RoundShot(Vec2 muzzle, Vec2 target, Actor* deck = nullptr, Launch launch = Launch::fired);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override { return in_the_air() ? Answer::none : Breakable::answer(heading); }

    /// Whether it is about to crumble.
    bool cracked() const;

protected:
    float height() const override;

private:
    bool in_the_air() const;
    Vec2 target() const { return deck_ ? deck_->position() + target_ : target_; }
    void come_down();
    bool is_spare() const;

    Vec2 muzzle_;
    Vec2 target_;  // From the deck's corner, if there is one.
    Handle<Actor> deck_;
    Handle<Warning> warning_;
    int age_ = 0;  // It stands still while it is on the chain.
};

}  // namespace isle
