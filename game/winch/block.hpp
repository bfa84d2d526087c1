#pragma once

#include <butai/graphics/sprite.hpp>
#include <cstdint>
#include <optional>

#include "anchor/ringed.hpp"
#include "winch/decking.hpp"

namespace isle {

/// A stone two tiles square. The Winch drags it toward the hero, a tile at a time, along a row or a column, and it
/// catches in a `Socket`. It stops shots and bowls enemies over. One with an `over` drops into a narrow gap, and is a
/// bridge there. One with a `yard` stays within the rectangle of that name.
class Block : public Actor, public Target, public Ringed {
public:
    static constexpr float half = 30;  ///< Of its side.

    /// The object's point is its middle.
    explicit Block(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Answer answer(Vec2 /*heading*/) const override { return wedged_ ? Answer::none : Answer::ring; }
    Vec2 mark_offset() const override { return {0, -20}; }
    Vec2 ring(Vec2 from) const override;
    bool haul(Hero& hero) override;

    /// Where it would come to rest if `hero` winched it from where she stands.
    virtual Vec2 end_of_pull(const Hero& hero) const;
    /// Knocks it on by a tile, if there is room and firm ground.
    virtual void shove(Vec2 way);

    /// Its place in the map.
    Vec2 home() const { return home_; }
    bool sliding() const { return center() != goal_; }
    /// Whether it lies in a gap, for good.
    bool wedged() const { return wedged_; }

protected:
    /// Pixels a step.
    virtual float speed();
    virtual void arrive();
    virtual Sprite picture() const { return {.image = "sprites/great_block.json"}; }

    /// The row or column along which `hero` would pull it.
    Vec2 way_to(const Hero& hero) const;
    /// The way of its latest move.
    Vec2 way() const { return way_; }
    Vec2 goal() const { return goal_; }
    /// Counts a step of hauling. True for the first of a pull.
    bool take_strain();
    bool has_room_at(Vec2 point) const;
    void set_off(Vec2 goal);
    void hoist(Hero& hero) const;

private:
    std::optional<Vec2> next_tile(Vec2 from, Vec2 way, const Hero& hero) const;
    bool catches_at(Vec2 point) const;
    void explain_stop(Vec2 way);
    void draw_preview(Canvas& canvas) const;

    MapObject object_;
    Decking decking_;
    std::optional<Rect> yard_;
    Vec2 home_;
    Vec2 goal_;
    Vec2 way_;                     // A pull never turns a corner.
    std::int64_t hauled_at_ = -2;  // The scene's step.
    bool shoved_ = false;
    bool wedged_ = false;
};

}  // namespace isle
