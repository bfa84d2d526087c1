#pragma once

#include <butai/kit/content.hpp>
#include <butai/kit/hud.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

/// The kit's, with the anchor in an empty slot: faint, until she has it. Her charms and rank follow her coins on the
/// same plate, her salt runs along its foot, and a badge shows while a knack or a work awaits her.
class Hud : public kit::Hud {
public:
    using kit::Hud::Hud;

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

protected:
    Rect area() const override;
    Sprite empty_hand() const override {
        Sprite anchor = item_icon(scene().services(), items_of(scene().services()).at("anchor"));
        if (!scene().state<Inventory>().has("anchor")) anchor.opacity = 0.4F;
        return anchor;
    }

private:
    void draw_rank(Canvas& canvas) const;
    void draw_badge(Canvas& canvas) const;

    float shown_salt_ = -1;  // It trails behind her share of the next rank.
    int badge_steps_ = 0;    // For which the badge has shown.
};

}  // namespace isle
