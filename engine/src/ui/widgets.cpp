// The widgets that hold no value.

#include "butai/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "ui/drawing.hpp"

namespace butai::ui {

using detail::Pen;

namespace {

constexpr float icon_gap = 6;
constexpr float detail_gap = 16;

Size icon_size(const Pen& pen, const Sprite& icon) { return icon.image.empty() ? Size{} : measure(pen.assets, icon); }
float icon_room(Size icon) { return icon.empty() ? 0 : icon.width + icon_gap; }
float detail_room(const Pen& pen, const Phrase& words) {
    return words.empty() ? 0 : pen.measure(words).width + detail_gap;
}

}  // namespace

Size Widget::measure(const Services& services, float width) const { return Pen(services).measure(label, width); }

void Widget::draw(Canvas& canvas, const Services& services, const Rect& area, bool selected) const {
    const Pen pen(services);
    pen.write(canvas, label, area, pen.ink(enabled, selected));
}

void Label::draw(Canvas& canvas, const Services& services, const Rect& area, bool /*selected*/) const {
    const Pen pen(services);
    pen.write(canvas, label, area, pen.ink(enabled, false), align_);
}

Size Button::measure(const Services& services, float width) const {
    const Pen pen(services);
    const Size picture = icon_size(pen, icon);
    if (label.empty() && !picture.empty()) return picture;
    const float beside = icon_room(picture) + detail_room(pen, detail);
    const Size words = pen.measure(label, width - beside);
    return {words.width + beside, std::max(words.height, picture.height)};
}

void Button::draw(Canvas& canvas, const Services& services, const Rect& area, bool selected) const {
    const Pen pen(services);
    const Color ink = pen.ink(enabled, selected);
    const Size picture = icon_size(pen, icon);
    Sprite shown = icon;
    if (!enabled) shown.opacity *= 0.5F;
    if (label.empty() && !picture.empty()) {
        canvas.draw(shown, area.center() - picture.half());
        TextStyle corner = pen.style();
        corner.color = ink;
        corner.align = Align::right;
        corner.outline = pen.theme.well;
        corner.shadow.reset();
        const Vec2 foot = area.center() + picture.half();
        return canvas.text(detail.in(pen.strings), {foot.x + 2, foot.y + 2 - pen.line_height()}, corner);
    }
    canvas.draw(shown, {area.x, area.center().y - picture.height / 2});
    const float left = icon_room(picture);
    pen.write(canvas, label, {area.x + left, area.y, area.width - left - detail_room(pen, detail), area.height}, ink,
              align);
    pen.write(canvas, detail, area, ink, Align::right);
}

Reaction Button::activate() {
    if (chosen_) chosen_();
    return Reaction::chosen;
}

}  // namespace butai::ui
