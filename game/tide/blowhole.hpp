#pragma once

#include <butai/map/map_object.hpp>
#include <butai/scene/sprite_actor.hpp>
#include <optional>

#include "tide/plate.hpp"

namespace isle {

/// A hole that the sea comes up through. It sprays until a weight plugs it, and its spray puts out torches.
class Vent : public Plate {
public:
    explicit Vent(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    /// Whether its spray falls on `point`.
    bool soaks(Vec2 point) const;

protected:
    void load(Assets& assets) override;
    bool invites(const Actor& load) const override;
};

/// A wide hole whose spout throws the hero, or a load, to the spot that `to` names. One with a `vent` only bubbles
/// until that is plugged, and a `tidal` one is dry while the tide is out.
class Blowhole : public Plate {
public:
    explicit Blowhole(const MapObject& object);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

    Vec2 landing() const { return landing_; }
    /// Whether it would throw whatever stood on it now.
    bool primed() const;

protected:
    void load(Assets& assets) override;
    bool invites(const Actor& load) const override;

private:
    const Vent* vent() const;
    SpriteActor* rider() const;
    void erupt();
    void draw_crack(Canvas& canvas, Vec2 from) const;

    Vec2 landing_;
    std::optional<MapObject> vent_;
    bool tidal_;
    int ridden_steps_ = 0;
    int quiet_steps_;  // Since it last spouted.
};

}  // namespace isle
