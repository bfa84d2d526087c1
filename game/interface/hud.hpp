#pragma once

#include <butai/scene/actor.hpp>

#include "prelude.hpp"

namespace isle {

class Hero;

/// Below menus and the dialogue box.
inline constexpr int hud_layer = 900;
/// How far down the view the hearts and the coins reach.
inline constexpr float hud_height = 50;
/// On every actor that shows or opens the interface, so that a cutscene can send them away.
inline constexpr char interface_tag[] = "interface";

/// The chosen item with its button, the hearts, the coins and the keys.
class Hud : public Actor {
public:
    explicit Hud(const Hero& hero);
    void render(Canvas& canvas) const override;

private:
    void draw_item(Canvas& canvas) const;
    void draw_hearts(Canvas& canvas) const;
    void draw_purse(Canvas& canvas) const;

    const Hero& hero_;
};

}  // namespace isle
