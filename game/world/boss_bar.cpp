#include "world/boss_bar.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/text/strings.hpp>
#include <utility>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Size size{240, 8};
    float above_foot = 22;
    float veiled = 0.35F;  ///< Its opacity while she is behind it.
    float fill_speed = 0.02F;
    float drain_speed = 0.003F;
    Color ink = Color::hex(0x1B1528);
    Color rim = Color::hex(0xF9B93F);
    Color red = Color::hex(0xD9483B);
    Color pale = Color::hex(0xFFF6D6);
} bar_look;

}  // namespace

BossBar::BossBar(const Actor& boss, BossBarOptions options) : boss_(boss), options_(std::move(options)) {
    set_visible(false);
}

void BossBar::update(Step& /*step*/) {
    if (!boss_ || (options_.life() == 0 && shown_ == 0)) return release();
    set_visible(Place::of(scene()).hero().active());
    if (visible()) shown_ += std::clamp(options_.life() - shown_, -bar_look.drain_speed, bar_look.fill_speed);
}

void BossBar::render(Canvas& canvas) const {
    if (!boss_) return;
    canvas.set_pass(Pass::screen);
    const auto& strings = scene().service<Strings>();
    const float middle = canvas.size().width / 2;
    const float top = canvas.size().height - bar_look.above_foot;
    const float her_feet = scene().first<Hero>()->center().y - canvas.view().y;
    const float opacity = her_feet > top - bar_look.size.height ? bar_look.veiled : 1;
    const auto fill = [&](const Rect& area, Color color) { canvas.fill(area, color.faded(opacity)); };
    const TextStyle style{.color = bar_look.pale, .outline = bar_look.ink};

    const StyledText name = strings.styled(options_.name);
    const float name_width = measure(canvas.assets(), name, style).width + 14;
    const Rect bar{{middle + (name_width - bar_look.size.width) / 2, top}, bar_look.size};
    canvas.text(name, {bar.x - name_width, top - 3}, style);
    fill(bar.grown(6), bar_look.ink);
    fill(bar.grown(4), bar_look.rim);
    fill(bar.grown(2), bar_look.ink);
    fill({bar.x, bar.y, bar.width * shown_, bar.height}, bar_look.pale);
    fill({bar.x, bar.y, bar.width * std::min(shown_, options_.life()), bar.height}, bar_look.red);
    for (int part = 1; part < options_.phases; ++part) {
        fill({bar.x + bar.width * part / options_.phases - 1, bar.y, 2, bar.height}, bar_look.ink);
    }
}

}  // namespace isle
