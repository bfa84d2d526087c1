// The widgets that hold no value.

#include "butai/ui/widgets.hpp"

#include <algorithm>

#include "ui/drawing.hpp"

namespace butai::ui {

using detail::UiPainter;

namespace {

constexpr float icon_gap = 6;
constexpr float detail_gap = 16;

Size icon_size(const UiPainter& painter, const Sprite& icon) {
    return icon.image.empty() ? Size{} : measure(painter.assets, icon);
}
float icon_room(Size icon) { return icon.empty() ? 0 : icon.width + icon_gap; }
float detail_room(const UiPainter& painter, const Phrase& words) {
    return words.empty() ? 0 : painter.measure(words).width + detail_gap;
}

}  // namespace

Size Widget::measure(const Services& services, float width) const { return UiPainter(services).measure(label, width); }

void Widget::draw(Canvas& canvas, const Services& services, const Rect& area, bool selected) const {
    const UiPainter painter(services);
    painter.write(canvas, label, area, painter.ink(enabled, selected));
}

void Label::draw(Canvas& canvas, const Services& services, const Rect& area, bool /*selected*/) const {
    const UiPainter painter(services);
    painter.write(canvas, label, area, painter.ink(enabled, false), align_);
}

Size Button::measure(const Services& services, float width) const {
    const UiPainter painter(services);
    const Size picture = icon_size(painter, icon);
    if (label.empty() && !picture.empty()) return picture;
    const float beside = icon_room(picture) + detail_room(painter, detail);
    const Size words = painter.measure(label, width - beside);
    return {words.width + beside, std::max(words.height, picture.height)};
}

void Button::draw(Canvas& canvas, const Services& services, const Rect& area, bool selected) const {
    const UiPainter painter(services);
    const Color ink = painter.ink(enabled, selected);
    const Size picture = icon_size(painter, icon);
    Sprite shown = icon;
    if (!enabled) shown.opacity *= 0.5F;
    if (label.empty() && !picture.empty()) {
        canvas.draw(shown, area.center() - picture.half());
        TextStyle corner = painter.style();
        corner.color = ink;
        corner.align = Align::right;
        corner.outline = painter.theme.well;
        corner.shadow.reset();
        const Vec2 foot = area.center() + picture.half();
        return canvas.text(detail.in(painter.strings), {foot.x + 2, foot.y + 2 - painter.line_height()}, corner);
    }
    canvas.draw(shown, {area.x, area.center().y - picture.height / 2});
    const float left = icon_room(picture);
    painter.write(canvas, label, {area.x + left, area.y, area.width - left - detail_room(painter, detail), area.height},
                  ink, align);
    painter.write(canvas, detail, area, ink, Align::right);
}

Reaction Button::activate() {
    if (chosen_) chosen_();
    return Reaction::chosen;
}

}  // namespace butai::ui
