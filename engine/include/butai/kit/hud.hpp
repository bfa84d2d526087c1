#pragma once

#include <memory>

#include "butai/graphics/sprite.hpp"
#include "butai/kit/hero.hpp"

namespace butai::kit {

/// The item in hand with its button, the hearts, the coins and the keys, in the top left corner of the view.
/// Hearts and numbers move when they change, and it fades while the hero or an enemy is behind it.
class Hud : public Actor {
public:
    /// How far down the view it reaches.
    static constexpr float height = 50;

    /// Of `hero`, who must outlive it.
    explicit Hud(const Hero& hero);
    /// Follows the hero's life and purse. An override calls this.
    void update(Step& step) override;
    /// Draws it in the screen pass.
    void render(Canvas& canvas) const override;

protected:
    /// What the item's slot shows while nothing is in hand. With no image, as here, there is no slot then.
    virtual Sprite empty_hand() const { return {}; }
    /// The part of the view that it covers.
    virtual Rect area() const;
    /// From 0 to 1. A subclass draws what it adds with this.
    float opacity() const;

private:
    struct Motion;

    void draw_hearts(Canvas& canvas, Vec2 at, float alpha) const;
    void draw_purse(Canvas& canvas, Vec2 at, float alpha) const;
    void draw_item(Canvas& canvas, Sprite icon, int count) const;

    const Hero& hero_;
    std::shared_ptr<Motion> motion_;
    bool shows_hearts_ = true;
};

}  // namespace butai::kit
