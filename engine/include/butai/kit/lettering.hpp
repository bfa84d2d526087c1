#pragma once

#include "butai/graphics/canvas.hpp"
#include "butai/scene/services.hpp"
#include "butai/text/strings.hpp"

namespace butai::kit {

/// The layer of the hearts and the notices: below menus and the dialogue box.
inline constexpr int hud_layer = 900;
/// On every actor that shows or opens the interface, so that a cutscene can send them away.
inline constexpr char interface_tag[] = "interface";

/// The theme's text, centered and outlined, to stand on a picture. `scale` is 1, or 2 for a heading.
TextStyle caption_style(const Services& game, int scale = 1);
/// `heading` in the theme's accent, and `body` on the lines below.
StyledText headed(const Services& game, const std::string& heading, const std::string& body);

/// As `measure`, but with each button as wide as it is drawn on the device in hand. That differs between machines, so
/// use it only for drawing.
Size drawn_size(Assets& assets, const StyledText& words, const TextStyle& style);

/// Draws a small solid plate with a gold rim, on which words and icons can be read over any scenery.
void draw_label_plate(Canvas& canvas, const Rect& area, float opacity = 1);
/// Draws a large `title` on a ribbon about `middle`, with a small `caption`, if any, under it. It unrolls as `open`
/// goes from 0 to 1.
void draw_banner(Canvas& canvas, const Services& game, const StyledText& title, const StyledText& caption, Vec2 middle,
                 float open);

/// How much that matters would be behind `area` of the view: 4 for the hero, 3 for each boss and 1 for each enemy.
int hidden_by(const Scene& scene, const Rect& area);

}  // namespace butai::kit
