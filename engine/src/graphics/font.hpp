#pragma once

#include <unordered_map>

#include "butai/graphics/text.hpp"
#include "graphics/typeface.hpp"

namespace butai::detail {

struct Emphasis {
    bool bold = false;
    bool italic = false;
};

/// A typeface at one size, with every glyph that was asked for.
class Font {
public:
    struct Letter {
        Glyph glyph;
        bool missing = false;    ///< The glyph is a box.
        mutable Picture halo{};  ///< Made by `halo_of`.
    };

    /// What `face` lacks is taken from `fallback`, if there is one.
    Font(std::unique_ptr<Typeface> face, int size, const Font* fallback);

    /// Valid as long as the font.
    const Letter& letter(char32_t character, Emphasis emphasis);
    /// The letter grown by a pixel on every side.
    static const Picture& halo_of(const Letter& letter);
    int height() const { return face_->height * scale_; }
    int ascent() const { return face_->ascent * scale_; }

private:
    std::optional<Glyph> plain_glyph(char32_t character) const;

    std::unique_ptr<Typeface> face_;
    const Font* fallback_;
    int scale_;
    std::unordered_map<std::uint32_t, Letter> letters_;
};

}  // namespace butai::detail
