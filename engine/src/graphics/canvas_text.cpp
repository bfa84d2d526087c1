#include "graphics/recording.hpp"
#include "graphics/typesetter.hpp"

namespace butai {

using detail::Layout;

namespace {

// Calls `visit` with each revealed character and the corner of its glyph.
void each_glyph(const Layout& layout, const TextStyle& style, Vec2 at, const auto& visit) {
    const std::size_t revealed = style.reveal ? std::max(*style.reveal, 0) : layout.characters.size();
    const float share = style.align == Align::left ? 0 : style.align == Align::center ? 0.5F : 1;
    float baseline = at.y + static_cast<float>(layout.font->ascent());
    for (const Layout::Line& line : layout.lines) {
        float pen = at.x + (share > 0 ? std::floor((style.width - static_cast<float>(line.width)) * share) : 0);
        for (std::size_t i = line.begin; i < std::min(line.end, revealed); ++i) {
            const detail::Glyph& glyph = layout.characters[i].letter->glyph;
            visit(layout.characters[i], Vec2{pen + glyph.x, baseline + glyph.y});
            pen += static_cast<float>(glyph.advance);
        }
        baseline += static_cast<float>(layout.font->height()) + static_cast<float>(style.line_gap);
    }
}

}  // namespace

void Canvas::text(const StyledText& words, Vec2 at, const TextStyle& style) {
    detail::require_finite("a text", at.x, at.y);
    const Layout& layout = detail::Typesetter::of(*assets_).lay_out(words, style);
    const Color fade{255, 255, 255, style.color.a};
    at = recording_->projection().snapped(at);

    // Each layer is drawn whole, or one letter's outline would cover its neighbor.
    const auto underlay = [&](Vec2 shift, Color color) {
        each_glyph(layout, style, at + shift, [&](const Layout::Character& character, Vec2 corner) {
            const auto& letter = *character.letter;
            const Stamp stamp{.tint = color * fade};
            if (style.outline) return draw(detail::Font::halo_of(letter), corner - Vec2{1, 1}, stamp);
            draw(letter.glyph.picture, corner, stamp);
        });
    };
    if (style.shadow) underlay({1, 1}, *style.shadow);
    if (style.outline) underlay({}, *style.outline);
    each_glyph(layout, style, at, [&](const Layout::Character& character, Vec2 corner) {
        draw(character.letter->glyph.picture, corner,
             {.tint = character.color ? *character.color * fade : style.color});
    });
}

}  // namespace butai
