#pragma once

#include "butai/graphics/sprite.hpp"
#include "butai/scene/actor.hpp"

namespace butai {

/// A picture that stays where it is: a backdrop, a tree, a house.
class BackgroundActor : public Actor {
public:
    /// One that nothing hits, on layer -1, below the actors. `at` is the sprite's top left.
    BackgroundActor(Vec2 at, Sprite sprite);
    /// One that stands among the actors, solid where its hit area is.
    BackgroundActor(Vec2 at, Sprite sprite, const Shape& hit_area, Tags tags = {});

    /// Fades, if it is to.
    void update(Step& step) override;
    /// Draws the sprite.
    void render(Canvas& canvas) const override;

    /// The picture.
    Sprite& sprite() { return sprite_; }
    /// The picture.
    const Sprite& sprite() const { return sprite_; }
    /// How fast it scrolls, per axis: 1 as the ground does, less if it is far, more if it is tall.
    /// It is drawn in its true place when that is in the middle of the view.
    void set_parallax(Vec2 factor) { parallax_ = factor; }
    /// Whether it turns translucent while an actor tagged `player` is behind it.
    void set_fades(bool fades) { fades_ = fades; }

protected:
    /// Loads the sprite's picture.
    void load(Assets& assets) override;

private:
    Sprite sprite_;
    Size size_;
    Vec2 parallax_{1, 1};
    float clarity_ = 1;
    bool fades_ = false;
};

}  // namespace butai
