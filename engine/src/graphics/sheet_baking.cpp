#include "graphics/sheet_baking.hpp"

#include <algorithm>

#include "graphics/pixels.hpp"

namespace butai::detail {

namespace {

constexpr float baked_row_width = 2048;
constexpr float most_baked_pixels = 1 << 26;

bool needs_baking(const AsepriteFrame& frame) {
    return frame.cels.size() > 1 || (frame.cels.size() == 1 && frame.cels.front().rotated);
}

// What a frame's cels cover, from the untrimmed frame's corner.
Rect cover_of(const AsepriteFrame& frame) {
    if (frame.cels.empty()) return {};
    Vec2 low = frame.cels.front().offset;
    Vec2 high = low;
    for (const AsepriteCel& cel : frame.cels) {
        low = {std::min(low.x, cel.offset.x), std::min(low.y, cel.offset.y)};
        high = {std::max(high.x, cel.offset.x + cel.size().width), std::max(high.y, cel.offset.y + cel.size().height)};
    }
    return {low, Size{high.x - low.x, high.y - low.y}};
}

Color laid_over(Color top, Color under) {
    if (top.a == 255 || under.a == 0) return top;
    const int through = under.a * (255 - top.a);
    const int total = top.a * 255 + through;
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * top.a * 255 + b * through + total / 2) / total);
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b),
            static_cast<std::uint8_t>((total + 127) / 255)};
}

void paint_cel(const Picture& from, const AsepriteCel& cel, Picture& to, Vec2 at) {
    const int left = static_cast<int>(cel.area.x);
    const int top = static_cast<int>(cel.area.y);
    const int width = static_cast<int>(cel.size().width);
    const int height = static_cast<int>(cel.size().height);
    const std::span<Color> pixels = to.edit_pixels();
    for (int y = 0; y < height; ++y) {
        const std::size_t row = (static_cast<std::size_t>(at.y) + y) * to.width() + static_cast<std::size_t>(at.x);
        for (int x = 0; x < width; ++x) {
            const Color color = cel.rotated ? from.at(left + height - 1 - y, top + x) : from.at(left + x, top + y);
            pixels[row + x] = laid_over(color, pixels[row + x]);
        }
    }
}

}  // namespace

std::vector<Sheet::Frame> bake_frames(const std::vector<AsepriteFrame>& frames, Picture& picture) {
    std::vector<Sheet::Frame> baked;
    Size room = picture.size();
    Vec2 pen{0, room.height};
    for (const AsepriteFrame& frame : frames) {
        const Rect cover = cover_of(frame);
        Rect source = frame.cels.empty() ? Rect{} : frame.cels.front().area;
        if (needs_baking(frame)) {
            if (pen.x + cover.width > std::max(room.width, baked_row_width)) pen = {0, room.height};
            source = {pen, cover.size()};
            pen.x += cover.width;
            room = {std::max(room.width, source.right()), std::max(room.height, source.bottom())};
        }
        baked.push_back({source, cover.top_left(), frame.size, frame.milliseconds});
    }
    if (room == picture.size()) return baked;
    if (room.width * room.height > most_baked_pixels) {
        throw Error("the sheet is too large to stack and turn its frames; export it without Split Layers or rotation");
    }
    Picture larger(static_cast<int>(room.width), static_cast<int>(room.height));
    paint_cel(picture, {.area = {{}, picture.size()}}, larger, {});
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (!needs_baking(frames[i])) continue;
        for (const AsepriteCel& cel : frames[i].cels) {
            paint_cel(picture, cel, larger, baked[i].source.top_left() + cel.offset - baked[i].offset);
        }
    }
    picture = larger;
    return baked;
}

}  // namespace butai::detail
