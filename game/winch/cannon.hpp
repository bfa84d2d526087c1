#pragma once

#include "winch/block.hpp"

namespace isle {

/// A `Block` on wheels. One tug sets it rolling until something stops it, and the hero vaults it if she is in its way.
/// It knocks a stone that stops it on by a tile, which is the only way to push one.
class Cannon : public Block {
public:
    using Block::Block;

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override;
    bool haul(Hero& hero) override;
    Vec2 end_of_pull(const Hero& hero) const override;
    /// Its wheels are chocked against a knock, so one cannon stops another dead.
    void shove(Vec2 /*way*/) override {}

protected:
    float speed() override;
    void arrive() override;
    Sprite picture() const override;

private:
    void lift_over(Hero& hero) const;

    int rolled_steps_ = 0;
};

}  // namespace isle
