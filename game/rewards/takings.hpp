#pragma once

#include <butai/scene/actor.hpp>
#include <vector>

#include "charms/spoils.hpp"

namespace isle {

/// The coins that a fight pays: one for each enemy, more for a full hurl, and more again for several at a stroke.
/// They are hers at once. It shows them flying to her, and says what they were for.
class Takings : public Actor {
public:
    explicit Takings(Hero& hero);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    struct Coin {
        Vec2 at;
        Vec2 velocity;
        int age = 0;
    };

    void pay_for(const Downed& downed);
    void pay(const Earned& earned);

    Hero& hero_;
    std::vector<Coin> coins_;
    Earned shown_;         // The sum of those that came close together.
    int shown_steps_ = 0;  // Left.
};

}  // namespace isle
