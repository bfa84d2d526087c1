#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "butai/core/assets.hpp"
#include "graphics/canvas_access.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

namespace butai::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color magenta{255, 0, 255};

/// Rows of letters, with `/` between them: r, g, b, m, w (white), k (black), and `.` for transparent.
inline constexpr std::string_view letters = "rgbmwk.";
inline constexpr Color palette[] = {red, green, blue, magenta, colors::white, colors::black, colors::transparent};

inline Picture from_letters(std::string_view rows) {
    const int width = static_cast<int>(std::min(rows.find('/'), rows.size()));
    Picture picture(width, static_cast<int>(rows.size() + 1) / (width + 1));
    for (int i = 0; i < std::ssize(rows); ++i) {
        if (rows[i] != '/') picture.set(i % (width + 1), i / (width + 1), palette[letters.find(rows[i])]);
    }
    return picture;
}

inline std::string to_letters(const Picture& picture) {
    std::string rows;
    for (int y = 0; y < picture.height(); ++y) {
        if (y > 0) rows += '/';
        for (int x = 0; x < picture.width(); ++x) {
            const auto* found = std::ranges::find(palette, picture.at(x, y));
            rows += found == std::end(palette) ? '?' : letters[found - palette];
        }
    }
    return rows;
}

inline int count(const Picture& picture, Color color) {
    return static_cast<int>(std::ranges::count(picture.pixels(), color));
}

/// Within 3 in each channel: SDL blends in 8 bits and rounds down, more than once.
inline ::testing::AssertionResult near(Color a, Color b) {
    if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) <= 3) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << a << " is not near " << b;
}

/// An empty assets folder and a canvas over it.
class Studio : public ::testing::Test {
public:
    void begin(Size size, const detail::SceneView& view = {}, float blend = 1) {
        detail::CanvasAccess::begin_frame(canvas, size, blend);
        detail::CanvasAccess::begin_scene(canvas, view);
    }
    void add_picture(std::string_view name, std::string_view rows) const {
        from_letters(rows).write(folder.path(name));
    }
    std::string shown() const { return to_letters(canvas.to_picture()); }

    TempFolder folder;
    Assets assets{folder.path(), Warnings::Echo::quiet};
    Canvas canvas{assets};
};

}  // namespace butai::test
