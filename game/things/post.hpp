#pragma once

#include <butai/kit/fixture.hpp>
#include <butai/kit/switches.hpp>
#include <butai/map/map_object.hpp>
#include <optional>
#include <vector>

#include "combat/target.hpp"

namespace isle {

/// A mooring post, to which the anchor pulls the hero. One with a `when` lies sunk until that holds, and then stays up.
/// While it waits for enemies to fall, it shows a skull for each of them.
class Post : public Fixture, public Target {
public:
    explicit Post(Vec2 foot);
    explicit Post(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    Answer answer(Vec2 /*heading*/) const override { return sunk() ? Answer::none : Answer::post; }

    bool sunk() const { return waiting_.has_value(); }
    /// How many enemies keep it down.
    int guards() const;
    /// Brings it up, if it is sunk.
    void rise();

private:
    struct Waiting {
        MapObject object;
        Condition when;
        std::vector<MapObject> causes{};  // Whatever gives a name that is in `when`.
        bool explained = false;
    };

    void explain();

    std::optional<Waiting> waiting_;
};

}  // namespace isle
