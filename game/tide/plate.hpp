#pragma once

#include <butai/kit/plate.hpp>

#include "combat/target.hpp"

namespace isle {

/// A plate that catches a rock which is hurled at it, unless it is under water.
class Plate : public kit::Plate, public Target {
public:
    using kit::Plate::Plate;

    void update(Step& step) override;
    Answer answer(Vec2 heading) const override;
    Outcome take(const Blow& blow) override;

protected:
    /// Whether it is a target for `load`.
    virtual bool invites(const Actor& load) const;

private:
    bool covered_ = false;
};

}  // namespace isle
