#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/map/map_object.hpp>
#include <optional>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// A log that bars the way, to walkers and to the anchor, until a shock drives it into the ground. One with no
/// `seesaw` stays down for good. Those that share a `seesaw` change places: as one is driven down, all that were up go
/// with it and all that were down spring up, and toss whoever stands on them.
class Stake : public Fixture, public Target {
public:
    enum class Start : std::uint8_t { up, down };

    explicit Stake(Vec2 foot, std::string seesaw = "", Start start = Start::up);
    explicit Stake(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return Answer::none; }
    Outcome take(const Blow& blow) override;

    bool up() const { return up_; }
    /// Drives it down, as a shock does.
    void drive();

protected:
    /// Called for each actor that stands on it as it springs up.
    virtual void toss(Actor& rider);

private:
    void change();
    void make_room();

    std::optional<MapObject> object_;
    std::string seesaw_;
    std::string signal_;  // Holds while it is down.
    bool up_;
    bool in_reach_ = false;  // Of a Drop, which it shows by trembling.
    std::int64_t changed_at_ = -1;
};

/// To whoever stands on a stake as it springs up.
struct Tossed {};

}  // namespace isle
