#pragma once

#include "enemies/enemy.hpp"

namespace isle {

/// An eel that digs after the hero, where no hook or load can reach it, and does not wait for her to finish a swing. It
/// bursts up under her, and throws over any enemy that stands there too. A burst that misses her leaves it stranded, as
/// a shock does, and then it is a load.
class Burrower : public Enemy {
public:
    explicit Burrower(Vec2 feet, Group group = {});
    explicit Burrower(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 heading) const override;
    void parry(Vec2 /*heading*/) override {}
    Outcome take(const Blow& blow) override;

    bool buried() const { return buried_; }

protected:
    void think(Step& step) override;

private:
    void set_buried(bool buried);
    void close_in(const Warning& paint);
    void burst(const Warning& paint);
    void choose_pose();

    bool buried_ = false;
    bool missed_ = false;
    Vec2 goal_;
    Cooldown gloat_;
    Cooldown rest_;
    Cooldown move_;  ///< While it is seen to burst out or dive. The play does not wait for that.
};

}  // namespace isle
