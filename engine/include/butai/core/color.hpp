#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>

namespace butai {

/// An sRGB color with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0;    ///< Red.
    std::uint8_t g = 0;    ///< Green.
    std::uint8_t b = 0;    ///< Blue.
    std::uint8_t a = 255;  ///< 0 is transparent, 255 opaque.

    /// An opaque color from `0xRRGGBB`.
    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    /// Reads `#RRGGBB` or `#RRGGBBAA`, with or without the `#`. Nothing for any other text.
    static std::optional<Color> parse(std::string_view text);
    /// With its alpha multiplied by `opacity`, which is clamped to [0, 1].
    Color faded(float opacity) const;
    /// Equal channels.
    friend constexpr bool operator==(Color, Color) = default;
};

/// Multiplies each channel, as a tint does.
Color operator*(Color a, Color b);
/// `a` when `share` is 0, `b` when it is 1.
Color lerp(Color a, Color b, float share);
/// Prints `#rrggbbaa`.
std::ostream& operator<<(std::ostream& out, Color color);

/// A few colors by name.
namespace colors {
inline constexpr Color white{255, 255, 255};     ///< As a tint, it changes nothing.
inline constexpr Color black{0, 0, 0};           ///< Opaque black.
inline constexpr Color transparent{0, 0, 0, 0};  ///< Draws nothing.
}  // namespace colors

}  // namespace butai
