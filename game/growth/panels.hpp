#pragma once

#include <butai/graphics/canvas.hpp>
#include <butai/ui/widget.hpp>
#include <string>
#include <utility>

#include "growth/build.hpp"

// What several of the menus draw.
namespace isle {

inline constexpr Color salt_color = Color::hex(0x6FD2D6);
inline constexpr Color better_color = Color::hex(0xBFE072);
inline constexpr Color worse_color = Color::hex(0xFF9C85);

/// Where the menu of either page has to stay, beside `draw_figures` and over `draw_description`.
inline constexpr Rect page_area{6, 24, 470, 228};

Sprite icon_of(const Services& game, std::string_view item);
/// At half its size.
void draw_small_icon(Canvas& canvas, const Services& game, std::string_view item, Vec2 center);
/// What a rank pays, in one line.
StyledText pay_words(const Services& game, int rank);

/// Draws `words` in the middle of `area`, between the arms of a bracket over what they name.
void draw_group_heading(Canvas& canvas, const Services& game, const StyledText& words, const Rect& area);

/// The same, as a row of a menu.
class GroupHeading : public ui::Widget {
public:
    explicit GroupHeading(Phrase words) : Widget(std::move(words)) {}

    bool selectable() const override { return false; }
    Size measure(const Services& /*game*/, float /*width*/) const override { return {0, 14}; }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override;
};

/// A card about `center` with each figure that `tried` would change. Nothing if there is none.
void draw_changes(Canvas& canvas, const Services& game, const Build& tried, Vec2 center);
/// Down the right of the view: her rank, her charms and her figures; and what `tried` would make of those.
void draw_figures(Canvas& canvas, const Services& game, const Build& tried);
/// Along the foot of the view, with room for four lines under the heading. `aside` is right of the heading.
void draw_description(Canvas& canvas, const Services& game, const StyledText& words, const StyledText& aside = {});

}  // namespace isle
