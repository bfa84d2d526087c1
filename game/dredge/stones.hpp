#pragma once

#include <butai/kit/switches.hpp>
#include <butai/scene/actor.hpp>
#include <string>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// A rectangle of stepping stones, one for each cell that it touches. It is water until `when` holds, and then they
/// rise one after another and raise their `flag`, which keeps them up.
/// The cells need tiles that are a `floor`, which cancel the map's own water.
class Stones : public Actor {
public:
    explicit Stones(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether they have begun to come up, and cannot yet be walked on.
    bool rising() const { return risen_steps_ > 0 && hittable(); }

protected:
    void load(Assets& assets) override;

private:
    int steps_to_rise() const;

    Condition when_;
    std::string flag_;
    std::vector<Vec2> stones_;
    int risen_steps_ = 0;
};

}  // namespace isle
