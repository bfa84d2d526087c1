#pragma once

#include <butai/kit/figure.hpp>
#include <butai/scene/cooldown.hpp>

#include "combat/load.hpp"

namespace isle {

/// A load that is not alive. Its sheet has the tags `idle` and `breaking`.
class Breakable : public Figure, public Target {
public:
    Breakable(Vec2 foot, const Name& sheet, Tags tags = {});

    void update(Step& step) override;
    Answer answer(Vec2 /*heading*/) const override { return whole_ ? Answer::light : Answer::none; }
    Load* hooked() override { return &load_; }
    Outcome take(const Blow& blow) override;

    /// Whether a shock has it in the air.
    bool bouncing() const { return !bounce_.ready(); }

protected:
    /// Breaks it where it is, with a sound.
    void shatter(const Name& sound);
    /// Called once it has broken to nothing, or has been lost in water or a gap. It is then unseen and not hittable.
    virtual void gone() { release(); }
    /// Makes it whole again, at `foot`.
    void restore(Vec2 foot);

    bool whole() const { return whole_; }
    float height() const override;

private:
    void vanish();

    Load load_{*this};
    Cooldown bounce_;
    bool whole_ = true;
};

}  // namespace isle
