#pragma once

#include <butai/kit/figure.hpp>
#include <butai/scene/cooldown.hpp>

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

protected:
    float height() const override;

private:
    void land(const Landed& landed);
    void splash();

    Load load_{*this, {.swing_damage = 2, .radius = 26}};
    Vec2 home_;
    Vec2 bounce_;  // Off whatever ended its flight.
    Cooldown homing_;
    bool sunk_ = false;
};

}  // namespace isle
