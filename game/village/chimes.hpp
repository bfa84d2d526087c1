#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/scene/cooldown.hpp>
#include <string>

#include "combat/target.hpp"

namespace isle {

/// A hanging iron with a `note` from 1 to 4. A load that is swung or hurled through it has it ring for its `seconds`,
/// which a bar shows. The bare anchor only clanks on it.
class Chime : public Fixture, public Target {
public:
    explicit Chime(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 /*heading*/) const override { return Answer::heavy; }
    Outcome take(const Blow& blow) override;

    bool ringing() const { return !ringing_.ready(); }

private:
    int note_;
    int ring_steps_;
    Cooldown ringing_;
};

/// Raises its `flag` when all chimes ring at once. With no flag it is only an anvil.
class Anvil : public Fixture {
public:
    explicit Anvil(const MapObject& object);
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    std::string flag_;
    int chord_steps_ = 0;  // Since all rang together.
};

}  // namespace isle
