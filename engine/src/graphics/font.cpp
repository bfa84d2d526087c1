#include "graphics/font.hpp"

#include <utility>

#include "graphics/line_breaks.hpp"

namespace butai::detail {

namespace {

constexpr int italic_rise = 4;  // Rows for each pixel of slant.

std::uint8_t coverage(const Picture& picture, int x, int y) {
    return x >= 0 && y >= 0 && x < picture.width() && y < picture.height() ? picture.at(x, y).a : 0;
}

// A white picture whose alpha is `alpha_at(x, y)`.
Picture stencil(int width, int height, const auto& alpha_at) {
    Picture picture(width, height);
    Color* pixel = picture.edit_pixels().data();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) *pixel++ = {255, 255, 255, static_cast<std::uint8_t>(alpha_at(x, y))};
    }
    return picture;
}

Glyph enlarged(const Glyph& glyph, int scale) {
    const Picture& from = glyph.picture;
    return {stencil(from.width() * scale, from.height() * scale,
                    [&](int x, int y) { return coverage(from, x / scale, y / scale); }),
            glyph.x * scale, glyph.y * scale, glyph.advance * scale};
}

Glyph emboldened(const Glyph& glyph, int weight) {
    const auto smeared = [&](int x, int y) {
        std::uint8_t most = 0;
        for (int back = 0; back <= weight; ++back) most = std::max(most, coverage(glyph.picture, x - back, y));
        return most;
    };
    return {stencil(glyph.picture.width() + weight, glyph.picture.height(), smeared), glyph.x, glyph.y,
            glyph.advance + weight};
}

// About its middle, so that it leans into both neighbors equally.
Glyph slanted(const Glyph& glyph) {
    const Picture& from = glyph.picture;
    const int lean = from.height() / italic_rise;
    const auto sheared = [&](int x, int y) { return coverage(from, x - (from.height() - 1 - y) / italic_rise, y); };
    return {stencil(from.width() + lean, from.height(), sheared), glyph.x - lean / 2, glyph.y, glyph.advance};
}

Glyph box(int line_height) {
    const int width = std::max(line_height / 2 - 2, 1);
    const int height = std::max(line_height * 2 / 3, 1);
    const auto rim = [&](int x, int y) { return x == 0 || y == 0 || x == width - 1 || y == height - 1 ? 255 : 0; };
    return {stencil(width, height, rim), 1, -height, width + 2};
}

}  // namespace

Font::Font(std::unique_ptr<Typeface> face, int size, const Font* fallback)
    : face_(std::move(face)), fallback_(fallback), scale_(face_->scalable ? 1 : std::max(size / face_->height, 1)) {}

std::optional<Glyph> Font::plain_glyph(char32_t character) const {
    if (const auto glyph = face_->glyph(character)) return scale_ > 1 ? enlarged(*glyph, scale_) : glyph;
    return fallback_ != nullptr ? fallback_->plain_glyph(character) : std::nullopt;
}

const Font::Letter& Font::letter(char32_t character, Emphasis emphasis) {
    const std::uint32_t key = character << 2 | (emphasis.bold ? 2 : 0) | (emphasis.italic ? 1 : 0);
    if (const auto found = letters_.find(key); found != letters_.end()) return found->second;
    if (is_unseen(character)) return letters_[key];

    const auto plain = plain_glyph(character == '\t' || character == no_break_space ? ' ' : character);
    Glyph glyph = plain ? *plain : box(height());
    if (emphasis.bold) glyph = emboldened(glyph, std::max(scale_, height() / 24));
    if (emphasis.italic) glyph = slanted(glyph);
    // A font of fixed width gives an accent a cell of its own.
    if (plain && is_accent(character)) glyph.x -= std::exchange(glyph.advance, 0);
    return letters_[key] = {glyph, !plain};
}

const Picture& Font::halo_of(const Letter& letter) {
    const Picture& from = letter.glyph.picture;
    if (letter.halo.width() > 0) return letter.halo;
    return letter.halo = stencil(from.width() + 2, from.height() + 2, [&](int x, int y) {
               std::uint8_t most = 0;
               for (int i = 0; i < 9; ++i) most = std::max(most, coverage(from, x - i % 3, y - i / 3));
               return most;
           });
}

}  // namespace butai::detail
