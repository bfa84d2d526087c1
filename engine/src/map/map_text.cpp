#include "map/map_text.hpp"

#include <cmath>

#include "butai/core/math.hpp"
#include "map/placement.hpp"

namespace butai::detail {

namespace {

constexpr int largest_text_size = 256;
constexpr float longest_turned_text = 2048;  // In pixels a side.

}  // namespace

MapText::MapText(Assets& assets, const TiledObject& object, Vec2 position, Color tint)
    : words_(object.text), position_(position), degrees_(std::fmod(object.degrees, 360.0F)) {
    const TiledTextStyle& written = object.text_style;
    style_.size = std::clamp(written.pixel_size, 1, largest_text_size);
    style_.color = written.color * tint;
    style_.width = written.wraps ? std::max(object.size.width, 0.0F) : 0;
    style_.align = written.alignment.x == 0 ? Align::left : written.alignment.x == 1 ? Align::right : Align::center;
    const Size size = measure(assets, words_, style_);
    style_.width = std::max(style_.width, size.width);
    box_ = {std::floor((object.size.width - style_.width) * written.alignment.x),
            std::floor((object.size.height - size.height) * written.alignment.y), style_.width, size.height};
}

Rect MapText::bounds() const {
    Vec2 corners[] = {box_.top_left(), {box_.right(), box_.y}, {box_.x, box_.bottom()}, {box_.right(), box_.bottom()}};
    for (Vec2& corner : corners) corner = position_ + turned(corner, degrees_);
    return box_around(corners);
}

void MapText::draw(Canvas& canvas, Vec2 shift) const {
    const Vec2 corner = position_ + shift + box_.top_left();
    if (degrees_ == 0) return canvas.text(words_, corner, style_);
    if (box_.size().empty()) return;
    if (turned_.size().empty()) {
        Canvas upright(canvas.assets(), {std::min(std::ceil(box_.width), longest_turned_text),
                                         std::min(std::ceil(box_.height), longest_turned_text)});
        upright.text(words_, {}, style_);
        turned_ = upright.to_picture();
    }
    canvas.draw(turned_, corner, {.rotation = math::radians(degrees_), .origin = -box_.top_left()});
}

}  // namespace butai::detail
