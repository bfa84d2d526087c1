#pragma once

#include <butai/kit/figure.hpp>

#include "combat/warning.hpp"

namespace isle {

/// The captain's clockwork duck. It winds up for `delay` steps, races down a painted lane, and bursts into suds.
class Duck : public Figure {
public:
    Duck(Vec2 from, Vec2 to, int delay);

    void update(Step& step) override;
    void burst();

private:
    Vec2 end_;
    Handle<Warning> lane_;
};

}  // namespace isle
