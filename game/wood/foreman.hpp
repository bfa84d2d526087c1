#pragma once

#include <butai/kit/figure.hpp>

#include "combat/boss_acting.hpp"
#include "combat/voice.hpp"

namespace isle {

/// The goblin in charge of a den, who is only for show. He pops out of its roof, throws what it throws, laughs at a
/// miss, and is blown out when it falls.
class Foreman : public Figure {
public:
    Foreman(const Actor& den, const Name& sheet);

    void update(Step& step) override;
    void after_move(Step& step) override;

    /// For a den that is `hop` pixels off the ground.
    void ride(float hop);
    /// Has him duck inside, or come out again.
    void take_cover(bool inside);
    /// He panics, and after `steps` flies out and lands beside the ruin with a white flag.
    void blow_out(int steps);

protected:
    float height() const override { return height_ + acting_.lift(); }

private:
    Handle<const Actor> den_;  // Null once he is out of it.
    BossActing acting_{*this, "Foreman"};
    Voice voice_{"foreman"};
    Name held_pose_;
    float height_;
};

}  // namespace isle
