#include <algorithm>
#include <cmath>

#include "graphics/pixels.hpp"
#include "graphics/recording.hpp"
#include "graphics/typesetter.hpp"

namespace butai {

using detail::ButtonArtist;
using detail::Font;
using detail::Layout;
using detail::PlacedGlyph;
using detail::subpixels;

namespace {

// A button takes the width of what it shows here and now, and its neighbors close up.
float drawn_advance(const PlacedGlyph& glyph, const ButtonArtist* artist) {
    const bool is_button = glyph.icon != nullptr && !glyph.icon->button.empty() && artist != nullptr;
    if (is_button) return artist->width(*glyph.icon) + 2 * detail::icon_margin;
    return static_cast<float>(glyph.advance) / subpixels;
}

// Calls `visit` with each revealed glyph, where its origin lies from the text's place, and its advance.
void each_glyph(const Layout& layout, const TextStyle& style, const ButtonArtist* artist, const auto& visit) {
    const std::size_t revealed = style.reveal ? std::max(*style.reveal, 0) : layout.bytes.size();
    auto baseline = static_cast<float>(layout.font->ascent());
    for (const Layout::Line& line : layout.lines) {
        float width = 0;
        for (const PlacedGlyph& glyph : line.glyphs) width += drawn_advance(glyph, artist);
        float pen = layout.indent(line, std::ceil(width), style);
        for (const PlacedGlyph& glyph : line.glyphs) {
            const float advance = drawn_advance(glyph, artist);
            const Vec2 offset = Vec2{glyph.offset_x, glyph.offset_y} / subpixels;
            if (glyph.character < revealed) visit(glyph, Vec2{pen, baseline} + offset, advance);
            pen += advance;
        }
        baseline += static_cast<float>(layout.font->height()) + static_cast<float>(style.line_gap);
    }
}

struct PlacedLetter {
    const Font::Letter& letter;
    Vec2 corner;
};

// A scalable font has letters for places between pixels, which keep its spacing even and its joins closed.
PlacedLetter letter_at(const PlacedGlyph& glyph, Vec2 origin) {
    detail::require_finite("a text", origin.x, origin.y);
    const float grain = glyph.font->scalable() ? static_cast<float>(detail::shift_step) / subpixels : 1;
    const float x = std::floor(origin.x / grain + 0.5F) * grain;
    const Vec2 pixel{std::floor(x), std::floor(origin.y + 0.5F)};
    const auto& letter = glyph.font->letter(glyph.id, glyph.emphasis, static_cast<int>((x - pixel.x) * subpixels));
    return {letter, pixel + Vec2{letter.glyph.x, letter.glyph.y}};
}

// Lets a window draw the last command, which is `glyph`, anew.
void note_outline(detail::Recording& frame, const PlacedGlyph& glyph, Vec2 origin, bool halo) {
    const auto [zoom, x, y] = frame.projection();
    frame.outline_glyphs.push_back({.command = frame.commands.size() - 1,
                                    .font = glyph.font,
                                    .id = glyph.id,
                                    .bold = glyph.emphasis.bold,
                                    .italic = glyph.emphasis.italic,
                                    .halo = halo,
                                    .origin = {origin.x * zoom + x, origin.y * zoom + y},
                                    .zoom = zoom});
}

}  // namespace

float detail::drawn_width(Assets& assets, const StyledText& words, const TextStyle& style) {
    Typesetter& typesetter = Typesetter::of(assets);
    const auto layout = typesetter.lay_out(words, style);
    float widest = 0;
    for (const Layout::Line& line : layout->lines) {
        float width = 0;
        for (const PlacedGlyph& glyph : line.glyphs) width += drawn_advance(glyph, typesetter.button_artist());
        widest = std::max(widest, width);
    }
    return std::ceil(widest);
}

void Canvas::text(const StyledText& words, Vec2 at, const TextStyle& style) {
    detail::require_finite("a text", at.x, at.y);
    detail::Typesetter& typesetter = detail::Typesetter::of(*assets_);
    const auto layout = typesetter.lay_out(words, style);
    const ButtonArtist* artist = typesetter.button_artist();
    const Color fade{255, 255, 255, style.color.a};
    at = recording_->projection().snapped(at);

    const auto draw_letter = [&](const PlacedGlyph& glyph, Vec2 origin, Vec2 shift, bool halo, Color color) {
        const auto [letter, corner] = letter_at(glyph, origin);
        const std::size_t command = recording_->commands.size();
        draw(halo ? Font::halo_of(letter) : letter.glyph.picture, at + shift + corner - (halo ? Vec2{1, 1} : Vec2{}),
             {.tint = color});
        if (style.high_resolution && glyph.font->scalable() && recording_->commands.size() > command) {
            note_outline(*recording_, glyph, at + shift + origin, halo);
        }
    };
    // Each layer is drawn whole, or one letter's outline would cover its neighbor.
    const auto underlay = [&](Vec2 shift, Color color) {
        each_glyph(*layout, style, artist, [&](const PlacedGlyph& glyph, Vec2 origin, float /*advance*/) {
            if (glyph.icon == nullptr) draw_letter(glyph, origin, shift, style.outline.has_value(), color * fade);
        });
    };
    const auto draw_icon = [&](const PlacedGlyph& glyph, Vec2 origin, float advance) {
        const TextIcon& icon = *glyph.icon;
        const float top = origin.y - static_cast<float>(layout->font->ascent());
        const Vec2 center{std::round(origin.x) + advance / 2, top + static_cast<float>(layout->font->height()) / 2};
        if (icon.button.empty()) {
            const detail::SpriteCell cell = detail::cell_of(*assets_, layout->sprites.at(&icon));
            const Vec2 corner = center - cell.size.half() + cell.offset;
            if (cell.source.size().empty()) return;
            draw(*cell.picture, at + Vec2{std::floor(corner.x), std::floor(corner.y)},
                 {.source = cell.source, .tint = fade});
        } else if (artist != nullptr) {
            artist->draw(*this, icon, at + center, fade);
        }
    };

    if (style.shadow) underlay({1, 1}, *style.shadow);
    if (style.outline) underlay({}, *style.outline);
    each_glyph(*layout, style, artist, [&](const PlacedGlyph& glyph, Vec2 origin, float advance) {
        if (glyph.icon != nullptr) return draw_icon(glyph, origin, advance);
        draw_letter(glyph, origin, {}, false, glyph.color ? *glyph.color * fade : style.color);
    });
}

}  // namespace butai
