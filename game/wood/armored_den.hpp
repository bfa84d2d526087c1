#pragma once

#include <butai/scene/cooldown.hpp>

#include "enemies/den.hpp"
#include "wood/siege.hpp"

namespace isle {

/// A den under mattresses, which lobs pillows. Only a hurled urchin tears it, twice for a layer unless she is strong,
/// and it lets one out whenever there is none about. Its last mattress stops even those; but it throws that at the hero
/// on a rope, and until it has hauled it in again any hurl counts.
class PaddedDen : public Den {
public:
    explicit PaddedDen(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Outcome take(const Blow& blow) override;

    /// Whether its last mattress is out.
    bool bare() const { return !bare_.ready(); }

protected:
    void load(Assets& assets) override;
    void fallen() override {}

private:
    void keep_an_urchin();
    void swat();

    Siege siege_;
    int steps_without_urchin_ = 0;
    int steps_covered_ = 0;
    Cooldown bare_;
    Vec2 swatted_;  // Where the mattress comes down.
};

/// A den under iron, which lobs coals. Only a blast dents it, and it kicks back a puffer that has much of its fuse
/// left. After two it battens down against blasts too; but a shock pops its lid, and any puffer hurled then goes in.
class IronDen : public Den {
public:
    explicit IronDen(const MapObject& object);

    void update(Step& step) override;
    Outcome take(const Blow& blow) override;

    bool battened() const { return life().value() == 1 && gaping_.ready(); }

protected:
    void fallen() override {}

private:
    Outcome dent(const Blow& blow);

    Siege siege_;
    Cooldown gaping_;
};

/// Has `keeper` kick toward the hero each puffer near it that is not about to burst. True if there was one.
bool kick_puffers_back(Actor& keeper);

}  // namespace isle
