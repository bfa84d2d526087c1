#include <array>

#include "butai/core/assets.hpp"
#include "graphics/pixels.hpp"
#include "graphics/recording.hpp"

namespace butai {

using detail::Area;
using detail::require_finite;

namespace {

std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(detail::to_pixel(std::clamp(share, 0.0F, 1.0F) * 255));
}

std::uint32_t baking_of(const Stamp& stamp) {
    namespace bake = detail::bake;
    std::uint32_t bits = (stamp.flip_x ? bake::flip_x : 0) | (stamp.flip_y ? bake::flip_y : 0) |
                         (stamp.flip_diagonal ? bake::flip_diagonal : 0);
    if (const auto& key = stamp.color_key) bits |= bake::keyed | key->r << 16 | key->g << 8 | key->b;
    return bits;
}

// The four edges of three strips that share `length`. The outer two shrink only when there is no room for both.
std::array<float, 4> strips(float start, float length, float first, float last) {
    if (first + last > length) {
        first = std::floor(length * first / (first + last));
        last = length - first;
    }
    return {start, start + first, start + length - last, start + length};
}

}  // namespace

void Canvas::draw(const Picture& picture, Vec2 at, const Stamp& stamp) {
    const Rect& part = stamp.source;
    const Vec2 given_origin = stamp.origin.value_or(Vec2{});
    require_finite("a picture", at.x, at.y, part.x, part.y, part.width, part.height, stamp.size.width,
                   stamp.size.height, stamp.rotation, given_origin.x, given_origin.y, stamp.opacity, stamp.flash);
    const Area whole{0, 0, picture.width(), picture.height()};
    const Area source = part.size().empty() ? whole : detail::ScreenMapping{}.area(part);
    const Color color = stamp.opacity >= 1 ? stamp.tint : stamp.tint.faded(stamp.opacity);
    if (source.empty() || color.a == 0 || !picture.shared_pixels() || whole.empty()) return;

    const Size natural = stamp.flip_diagonal ? Size{source.height, source.width} : Size{source.width, source.height};
    const Size size = stamp.size.empty() ? natural : stamp.size;
    const Area target = recording_->projection().area({at, size});
    const Vec2 pivot = stamp.origin.value_or(size.half()) * recording_->projection().zoom;
    const Area reach = stamp.rotation == 0 ? target : detail::sweep(target, pivot);
    if (target.empty() || intersection(reach, recording_->open_area()).empty()) return;

    recording_->add({.pixels = picture.shared_pixels(),
                     .source = source,
                     .target = target,
                     .pivot = pivot,
                     .rotation = stamp.rotation,
                     .baking = baking_of(stamp),
                     .color = color,
                     .flash = to_byte(stamp.flash),
                     .blend = stamp.blend});
}

void Canvas::draw(const Sprite& sprite, Vec2 at) {
    if (sprite.image.empty()) return;
    const detail::SpriteCell cell = detail::cell_of(*assets_, sprite);
    Rect box{cell.offset, cell.source.size()};
    if (sprite.flip_x) box.x = cell.size.width - box.right();
    if (sprite.flip_y) box.y = cell.size.height - box.bottom();

    const Vec2 origin = sprite.origin.value_or(cell.size.half());
    const Vec2 scale = sprite.scale;
    if (scale != Vec2{1, 1}) {
        require_finite("a sprite", scale.x, scale.y);
        box = {origin.x + ((scale.x < 0 ? box.right() : box.x) - origin.x) * scale.x,
               origin.y + ((scale.y < 0 ? box.bottom() : box.y) - origin.y) * scale.y, box.width * std::abs(scale.x),
               box.height * std::abs(scale.y)};
        at = recording_->projection().snapped(at);
    }
    if (box.size().empty()) return;
    draw(*cell.picture, at + box.top_left(),
         {.source = cell.source,
          .size = box.size(),
          .flip_x = sprite.flip_x != (scale.x < 0),
          .flip_y = sprite.flip_y != (scale.y < 0),
          .rotation = sprite.rotation,
          .origin = origin - box.top_left(),
          .tint = sprite.tint,
          .opacity = sprite.opacity,
          .flash = sprite.flash,
          .blend = sprite.blend});
}

void Canvas::draw(const NineSlice& frame, const Rect& area) {
    require_finite("a nine-slice", area.x, area.y, area.width, area.height);
    if (frame.image.empty() || area.size().empty()) return;
    const auto& picture = assets_->get<Picture>(frame.image);
    const Rect source = frame.source.size().empty() ? Rect{{}, picture.size()} : frame.source;
    const Vec2 third{std::floor(source.width / 3), std::floor(source.height / 3)};
    const Rect center = frame.center.size().empty()
                            ? Rect{third, {source.width - 2 * third.x, source.height - 2 * third.y}}
                            : frame.center;
    if (center.x < 0 || center.y < 0 || center.right() > source.width || center.bottom() > source.height) {
        throw Error({frame.image.str()}, "the center of the nine-slice reaches outside its source");
    }
    const auto xs = strips(area.x, area.width, center.x, source.width - center.right());
    const auto ys = strips(area.y, area.height, center.y, source.height - center.bottom());
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            const Size size{xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
            const Rect part{std::array{0.0F, center.x, source.width - size.width}[column],
                            std::array{0.0F, center.y, source.height - size.height}[row],
                            column == 1 ? center.width : size.width, row == 1 ? center.height : size.height};
            if (size.empty()) continue;
            draw(picture, {xs[column], ys[row]},
                 {.source = part.moved(source.top_left()), .size = size, .tint = frame.tint});
        }
    }
}

}  // namespace butai
