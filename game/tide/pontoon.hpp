#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

/// A rectangle of planks on barrels, across a dock. At high water it floats and can be walked on; otherwise it lies at
/// the bottom, and is a gap. Its cells need tiles that are a `floor`, above the layer `tide`.
class Pontoon : public Actor {
public:
    explicit Pontoon(const MapObject& object);

    void render(Canvas& canvas) const override;
    /// The tide calls this before it carries off whoever stood here, so that nobody falls in between.
    void float_at(float level);

protected:
    void load(Assets& assets) override;

private:
    float level_ = 0;
};

}  // namespace isle
