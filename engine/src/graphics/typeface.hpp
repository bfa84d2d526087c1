#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "butai/graphics/picture.hpp"

namespace butai::detail {

/// One character in white, with its coverage as alpha.
struct Glyph {
    Picture picture;
    int x = 0;  ///< The picture's corner, from the pen, which is on the baseline.
    int y = 0;
    int advance = 0;
};

/// A source of plain glyphs at one size.
class Typeface {
public:
    Typeface() = default;
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    virtual ~Typeface() = default;

    /// Nothing if it lacks the character.
    virtual std::optional<Glyph> glyph(char32_t character) const = 0;

    int height = 0;
    int ascent = 0;
    bool scalable = false;  ///< If not, it has its own size, whichever was asked for.
};

/// Opens a font file through SDL2_ttf; an empty `path` is the default font. Throws if it is broken.
std::unique_ptr<Typeface> open_typeface(const std::string& path, int size);
std::unique_ptr<Typeface> builtin_typeface();
/// The default font's file, which is compiled into the engine.
std::string_view default_font_bytes();

}  // namespace butai::detail
