#pragma once

#include <butai/kit/figure.hpp>
#include <butai/scene/cooldown.hpp>
#include <functional>

#include "combat/load.hpp"

namespace isle {

/// The harbor's bell, off Old Bellback. It is a load that never breaks, is in nobody's way, and cannot be lost: from
/// any water it goes to its `home` in the pool, and lies there under a ripple until it is dredged up.
class Bell : public Figure, public Target {
public:
    Bell(Vec2 foot, Vec2 home);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::light; }
    Load* hooked() override { return &load_; }

    /// Sends it into the pool, over everything.
    void send_home();
    bool sunk() const { return sunk_; }
    /// For the finish: it flies up, falls on whoever stands at `feet`, calls `bong`, and bounces off to `rest`.
    void come_down_on(Vec2 feet, Vec2 rest, std::function<void()> bong);
    /// It hops to whoever stands at `feet`, and is gone into her bag.
    void hand_to(Vec2 feet);

protected:
    float height() const override;

private:
    void land(const Landed& landed);
    void splash();
    void fly(Vec2 from, Vec2 to, float share, float height);

    Load load_{*this, {.swing_damage = 2, .radius = 26}};
    Vec2 home_;
    Vec2 bounce_;  // Off whatever ended its flight.
    Cooldown homing_;
    bool sunk_ = false;
    bool staged_ = false;  // It is no load any more.
    float flown_height_ = 0;
};

}  // namespace isle
