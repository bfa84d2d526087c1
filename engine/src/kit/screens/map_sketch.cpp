#include "kit/screens/map_sketch.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "butai/kit/config.hpp"
#include "butai/kit/local_map.hpp"
#include "graphics/canvas_access.hpp"
#include "map/map_renderer.hpp"

namespace butai::detail {

namespace {

constexpr int least_shrink = 2;
constexpr int most_shrink = 12;
constexpr int patch_side = 384;  // The map is painted in parts of about this many pixels.

// How clear the map is at each point of an area: 1 where it has been seen, fading to 0 toward what has not.
class Clearness {
public:
    Clearness(const kit::Place& place, const Rect& area)
        : left_(std::floor(area.x / side) - 1),
          top_(std::floor(area.y / side) - 1),
          columns_(static_cast<int>(area.width / side) + 4) {
        const auto& explored = place.state<kit::Explored>();
        const int rows = static_cast<int>(area.height / side) + 4;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns_; ++column) {
                const Vec2 corner = (Vec2{left_, top_} + Vec2{column, row}) * side;
                const Vec2 inside{std::min(corner.x, place.size().width - 1),
                                  std::min(corner.y, place.size().height - 1)};
                seen_.push_back(explored.seen(place.entrance().map, inside) ? 1 : 0);
            }
        }
    }

    float at(float x, float y) const {
        const float across = x / side - left_ - 0.5F;
        const float down = y / side - top_ - 0.5F;
        const float* above = &seen_[static_cast<std::size_t>(down) * columns_ + static_cast<std::size_t>(across)];
        const float* below = above + columns_;
        const float right = across - std::floor(across);
        const float upper = above[0] + (above[1] - above[0]) * right;
        const float lower = below[0] + (below[1] - below[0]) * right;
        return std::clamp(2 * (upper + (lower - upper) * (down - std::floor(down))) - 0.8F, 0.0F, 1.0F);
    }

private:
    static constexpr float side = kit::Explored::square;

    float left_;
    float top_;
    int columns_;
    std::vector<float> seen_;
};

// Of at most 4x4 of the pixels in a square.
Color mean_of(const Color* corner, int stride, int side) {
    const int apart = (side + 3) / 4;
    int red = 0;
    int green = 0;
    int blue = 0;
    int count = 0;
    for (int y = 0; y < side; y += apart) {
        for (int x = 0; x < side; x += apart, ++count) {
            const Color& color = corner[y * stride + x];
            red += color.r;
            green += color.g;
            blue += color.b;
        }
    }
    const auto mean = [count](int sum) { return static_cast<std::uint8_t>(sum / count); };
    return {mean(red), mean(green), mean(blue), 255};
}

// A wash of brown in a few tones, which is darker where the map is.
Color in_ink(Color color) {
    constexpr int tone = 24;
    const int darkness = 255 - (3 * color.r + 6 * color.g + color.b) / 10;
    return {0x65, 0x3B, 0x3B, static_cast<std::uint8_t>(std::max(darkness - 70, 0) / tone * tone * 3 / 4)};
}

}  // namespace

MapSketch sketch_of(const kit::Place& place, Size room) {
    const Size whole = place.size();
    const float needed = std::ceil(std::max(whole.width / room.width, whole.height / room.height));
    const float shrink = std::clamp<float>(needed, least_shrink, most_shrink);
    const Size shown{std::min(whole.width, std::floor(room.width) * shrink),
                     std::min(whole.height, std::floor(room.height) * shrink)};
    const Vec2 wanted = place.hero().center() - shown.half();
    const Vec2 corner{std::floor(std::clamp(wanted.x, 0.0F, whole.width - shown.width)),
                      std::floor(std::clamp(wanted.y, 0.0F, whole.height - shown.height))};
    const int width = std::max(static_cast<int>(shown.width / shrink), 1);
    const int height = std::max(static_cast<int>(shown.height / shrink), 1);
    MapSketch sketch{Picture(width, height), corner, shrink};

    auto& config = place.service<kit::Config>();
    config.define("sketch_unseen", false);
    const bool sketches_unseen = config.flag("sketch_unseen");
    const Clearness clearness(place, {corner, shown});
    const MapObjects& objects = MapObjects::of(place);
    const MapRenderer renderer(place.assets(), objects);
    const Color ground = objects.map.map().background.value_or(Color::hex(0x323E63));
    const int factor = static_cast<int>(shrink);
    const int part = patch_side / factor;
    const Size patch_size{part * factor, part * factor};
    Canvas canvas(place.assets(), patch_size);
    const std::span<Color> pixels = sketch.picture.edit_pixels();
    for (int top = 0; top < height; top += part) {
        for (int left = 0; left < width; left += part) {
            Picture patch;  // Painted once a pixel of it is needed.
            for (int y = top; y < std::min(top + part, height); ++y) {
                for (int x = left; x < std::min(left + part, width); ++x) {
                    const float clear = clearness.at(corner.x + static_cast<float>(x) * shrink,
                                                     corner.y + static_cast<float>(y) * shrink);
                    if (clear == 0 && !sketches_unseen) continue;
                    if (patch.width() == 0) {
                        CanvasAccess::begin_frame(canvas, patch_size, 1);
                        CanvasAccess::begin_scene(
                            canvas, {.offset = -(corner + Vec2{left, top} * shrink), .background = ground});
                        renderer.render(canvas);
                        patch = canvas.to_picture();
                    }
                    const Color* first = &patch.pixels()[((y - top) * patch.width() + x - left) * factor];
                    const Color color = mean_of(first, patch.width(), factor);
                    pixels[y * width + x] = sketches_unseen ? lerp(in_ink(color), color, clear) : color.faded(clear);
                }
            }
        }
    }
    return sketch;
}

}  // namespace butai::detail
