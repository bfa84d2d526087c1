#pragma once

#include "combat/target.hpp"

namespace isle {

/// A further base class for a `Target` that answers `Answer::ring`: it has a red ring, by which the Winch drags it.
class Ringed {
public:
    virtual ~Ringed() = default;

    /// Where the anchor holds on to it, for a hero at `from`.
    virtual Vec2 ring(Vec2 from) const = 0;
    /// Gives way to `hero` for a step. False if it comes no further.
    virtual bool haul(Hero& hero) = 0;
};

/// How many times as fast as usual the hero of `scene` winches: she may wind the stick or the pointer round.
float winch_pace(Scene& scene);

}  // namespace isle
