#pragma once

#include <butai/map/tiles.hpp>
#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Place;

/// The `cuttable` tiles of a map's layer `tall_grass`. The anchor and its loads mow them down as they fly or swing,
/// and they rustle as the hero wades through. A cut tile becomes the next of its tileset until the next visit.
class Grass : public Actor {
public:
    explicit Grass(Place& place);

    /// Cuts all that `area` touches. It does nothing in a scene that has no `Grass`.
    static void cut(Scene& scene, const Circle& area);

    void update(Step& step) override;

private:
    bool stands_in(Cell cell) const;
    void mow(const Circle& area);

    Place& place_;
    Cell waded_;
    Handle<Actor> hurled_;
    std::int64_t quiet_until_ = 0;
};

}  // namespace isle
