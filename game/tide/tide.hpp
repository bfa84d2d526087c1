#pragma once

#include <butai/core/color.hpp>
#include <butai/map/map_object.hpp>
#include <butai/scene/sprite_actor.hpp>
#include <map>
#include <optional>
#include <string>

#include "prelude.hpp"

namespace isle {

/// The water that comes and goes in a map. The flag `tide_in` says which, for the whole cave.
///
/// The map's tile layer `tide` is painted as at high water, and is empty at low. Its `signal` holds at low water.
/// Rising water drowns enemies and washes things away, and it carries the hero and her followers back to the sluice.
/// From the very edge of the water, it only nudges her ashore.
class Tide : public Actor {
public:
    explicit Tide(const MapObject& object);

    /// The one in `scene`. Throws if there is none.
    static Tide& of(Scene& scene);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether it is in, or on its way in.
    bool in() const;
    /// From 0, low water, to 1.
    float level() const;
    bool turning() const { return level() != (in() ? 1.0F : 0.0F); }
    /// Whether it covers the tile at `point` when it is in, or a part of that.
    bool reaches(Vec2 point) const;
    /// Whoever it now catches is carried to `dry_ground`.
    void turn(Vec2 dry_ground);
    /// Whether its gauge and a sluice's are drawn: they come and go with the hearts.
    static bool shows_gauges(const Scene& scene);
    /// Where its gauge is in the view: in the corner, or under the button that a pointer has there.
    static Rect gauge_area(const Scene& scene);

protected:
    void load(Assets& assets) override;

private:
    struct Flooded {
        Tile tile;
        bool open = true;  // No wall is drawn over it.
        int from = 0;      // The height from which it is under water.
    };

    void survey();
    void show_height();
    void wash();
    void draw_surf(Canvas& canvas, Cell cell, int floods_at) const;
    std::optional<Vec2> bank_beside(const SpriteActor& hero) const;

    std::string signal_;
    Tiles* tiles_ = nullptr;
    std::map<Cell, Flooded> cells_;
    int height_ = 0;  // In steps of rising.
    Color ambient_;   // The map's own.
    std::optional<Vec2> dry_ground_;
};

}  // namespace isle
