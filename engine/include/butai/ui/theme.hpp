#pragma once

#include "butai/graphics/canvas.hpp"

namespace butai {

struct ButtonLabel;

/// A box of any size: a nine-slice picture, or without one a bordered fill.
struct Panel {
    NineSlice picture{};                  ///< If it has an image, the colors are not used.
    Color fill = Color::hex(0x1E2438);    ///< Inside the border.
    Color border = Color::hex(0xAAB6D3);  ///< One pixel, between dark lines.

    /// Draws it over `area`.
    void draw(Canvas& canvas, const Rect& area) const;
};

/// What menus and dialogue sound like. An empty name is silent.
struct ThemeSounds {
    Name move{};    ///< The cursor moves, or a value changes.
    Name select{};  ///< Something is chosen.
    Name back{};    ///< The player leaves a menu.
    Name refuse{};  ///< Something cannot be chosen.
    Name text{};    ///< Dialogue is typed.
};

/// How every menu, dialogue box and prompt looks: `game.service<Theme>()`. As it starts, it needs no files.
/// Set it up before the first menu opens. Its font and sizes decide where a click lands, so replays depend on them.
struct Theme {
    Panel panel{};                              ///< Behind menus and dialogue.
    Panel plate{.fill = Color::hex(0x34508C)};  ///< Behind a title or a speaker's name.
    Sprite cursor{};                            ///< Left of what is selected. With no image, an arrow.
    Sprite prompt{};                            ///< Over what can be used. An Aseprite sheet is played.
    Name screen_buttons{};                      ///< An Aseprite sheet with a tag for each on-screen action.
    TextStyle text{.color = Color::hex(0xF4F4F8), .line_gap = 4, .shadow = Color::hex(0x10121E)};  ///< All words.
    Color accent = Color::hex(0xFFD866);     ///< Titles, what is selected, and the full part of a bar.
    Color dim = Color::hex(0x8F98B3);        ///< What cannot be chosen, and small print.
    Color warning = Color::hex(0xFF9C85);    ///< Errors, and damaged saves.
    Color highlight = Color::hex(0x323E63);  ///< Behind what is selected.
    Color well = Color::hex(0x10121E);       ///< Behind a bar or a portrait.
    Color veil{10, 10, 20, 140};             ///< Over the scenes below a `MenuScreen`.
    float padding = 12;                      ///< Pixels from a panel's edge to its content.
    float row_padding = 4;                   ///< Pixels above and below each row's content.
    ThemeSounds sounds{};                    ///< Silent at first.

    /// Draws the cursor with its tip at `tip`.
    void draw_cursor(Canvas& canvas, Vec2 tip) const;
    /// Draws a bar that is `share` full, from 0 to 1.
    void draw_bar(Canvas& canvas, const Rect& area, float share, Color color) const;
    /// Draws a key cap, or a gamepad's round button, about `center`. An empty label draws nothing.
    void draw_button(Canvas& canvas, const ButtonLabel& label, Vec2 center) const;
};

}  // namespace butai
