#pragma once

#include <array>
#include <string>

#include "enemies/den.hpp"

namespace isle {

/// The signals that a den gives from its first and its second hit on, its `first_hit` and `second_hit`.
class DenAlarms {
public:
    explicit DenAlarms(const MapObject& object);

    /// Gives the signal for the hit that has left `den` with `life`; or, with none left, routs the goblins near it.
    void sound(Actor& den, int life) const;

private:
    std::array<std::string, 2> signals_;
};

/// A den under mattresses, which only a hurled urchin tears. It lets one out whenever there is none about.
class PaddedDen : public Den {
public:
    explicit PaddedDen(const MapObject& object);

    void update(Step& step) override;
    Outcome take(const Blow& blow) override;

private:
    DenAlarms alarms_;
    int steps_without_urchin_ = 0;
};

/// A den under iron, which only a blast dents. It kicks back a puffer that has much of its fuse left.
class IronDen : public Den {
public:
    explicit IronDen(const MapObject& object);

    void update(Step& step) override;
    Outcome take(const Blow& blow) override;

private:
    DenAlarms alarms_;
};

/// Has `keeper` kick toward the hero each puffer near it that is not about to burst. True if there was one.
bool kick_puffers_back(Actor& keeper);

}  // namespace isle
