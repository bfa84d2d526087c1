#pragma once

#include <butai/kit/place.hpp>

#include "hero/hero.hpp"

namespace isle {

/// To the place where Mina fell, when the player chooses to go on.
struct TryingAgain {};

class Anchor;

/// The scene of every map of the adventure: the kit's, with Mina, her anchor, and a camera that minds both.
class Place : public kit::Place {
public:
    using kit::Place::Place;

    /// `scene` as a place. Throws if it is none.
    static Place& of(Scene& scene) { return dynamic_cast<Place&>(kit::Place::of(scene)); }

    /// The map's things are made before her, so they must not ask in a constructor or on `Spawned`.
    Hero& hero() const override;
    Anchor& anchor() const;

protected:
    void set_up() override;
    void update(Step& step) override;

private:
    void fit_gear();
    void open_entrance();
};

}  // namespace isle
