#include "world/boss_bar.hpp"

#include <algorithm>
#include <array>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/text/strings.hpp>
#include <cmath>
#include <utility>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Size size{240, 8};
    float above_foot = 22;
    float veiled = 0.35F;  ///< Its opacity while she is behind it.
    int shudder_steps = 12;
    int banner_steps = 130;
    float boss_reach = 72;  ///< The banner keeps this far from a boss with no tag, such as a den.
    float unroll_steps = 16;
    std::array<float, 8> banner_rows{78, 116, 196, 216, 236, 256, 276, 296};
    float fill_speed = 0.02F;
    float drain_speed = 0.003F;
    Color ink = Color::hex(0x1B1528);
    Color rim = Color::hex(0xF9B93F);
    Color red = Color::hex(0xD9483B);
    Color light = Color::hex(0xF58A6B);
    Color dark = Color::hex(0xA53043);
    Color pale = Color::hex(0xFFF6D6);
} bar_look;

}  // namespace

BossBar::BossBar(const Actor& boss, BossBarOptions options) : boss_(boss), options_(std::move(options)) {
    set_visible(false);
    set_layer(hud_layer);
    add_tag("boss_bar");
}

void BossBar::update(Step& /*step*/) {
    if (!boss_ || (options_.life() == 0 && shown_ == 0)) return release();
    set_visible(Place::of(scene()).hero().active());
    if (!visible()) return;
    const float life = options_.life();
    shown_ += std::clamp(life - shown_, -bar_look.drain_speed, bar_look.fill_speed);
    shudder_ = life < std::exchange(life_, life) ? bar_look.shudder_steps : std::max(shudder_ - 1, 0);

    const Size view = scene().services().view_size();
    const auto hidden_about = [&](float y, float height) {
        return hidden_by(scene(), {view.width / 2 - 170, y - height / 2, 340, height});
    };
    const bool covers = hidden_about(view.height - bar_look.above_foot + 4, 24) >= 3;
    opacity_ = std::clamp(opacity_ + (covers ? -0.08F : 0.08F), bar_look.veiled, 1.F);
    if (age_ >= bar_look.banner_steps) return;

    // The banner glides out of the way of her and of the boss.
    const float boss_y = boss_->center().y - scene().scroller().view().y - bar_look.boss_reach / 3;
    const auto hidden_by_banner = [&](float y) {
        return hidden_about(y, 56) + (std::abs(y - boss_y) < bar_look.boss_reach ? 3 : 0);
    };
    if (age_ == 0 || hidden_by_banner(banner_row_) >= 3) {
        const auto cost = [&](float y) {
            return (hidden_by_banner(y) >= 3 ? view.height : 0) + std::abs(y - banner_row_);
        };
        banner_row_ = std::ranges::min(bar_look.banner_rows, {}, cost);
    }
    banner_y_ = age_++ == 0 ? banner_row_ : banner_y_ + (banner_row_ - banner_y_) / 3;
}

void BossBar::draw_banner(Canvas& canvas) const {
    const auto& strings = scene().service<Strings>();
    const std::string epithet = "epithet." + options_.name;
    if (age_ >= bar_look.banner_steps || !strings.has(epithet)) return;
    const float open = static_cast<float>(std::min(age_, bar_look.banner_steps - age_)) / bar_look.unroll_steps;
    kit::draw_banner(canvas, scene().services(), strings.styled(options_.name), strings.styled(epithet),
                     {canvas.size().width / 2, banner_y_}, std::min(open, 1.F));
}

void BossBar::render(Canvas& canvas) const {
    if (!boss_) return;
    canvas.set_pass(Pass::screen);
    draw_banner(canvas);
    const float to_rise = std::max(0.F, 1 - static_cast<float>(age_) / bar_look.unroll_steps);
    const float top = canvas.size().height - bar_look.above_foot + std::floor(30 * to_rise * to_rise);
    const float middle = canvas.size().width / 2 + (shudder_ == 0 ? 0.F : shudder_ % 4 < 2 ? 2.F : -2.F);
    const auto fill = [&](const Shape& area, Color color) { canvas.fill(area, color.faded(opacity_)); };
    const TextStyle style{.color = bar_look.pale.faded(opacity_), .shadow = bar_look.ink};

    const StyledText name = scene().service<Strings>().styled(options_.name);
    const float name_width = measure(canvas.assets(), name, style).width + 12;
    const Rect bar{{std::floor(middle + (name_width - bar_look.size.width) / 2), top}, bar_look.size};
    draw_label_plate(canvas, {bar.x - name_width - 10, top - 9, name_width + bar.width + 20, bar.height + 18},
                     opacity_);
    canvas.text(name, {bar.x - name_width, top - 4}, style);
    fill(bar.grown(2), bar_look.ink);
    fill(Rect{bar.x, bar.y, bar.width * shown_, bar.height}, bar_look.pale);
    const float full = bar.width * std::min(shown_, life_);
    fill(Rect{bar.x, bar.y, full, bar.height}, shudder_ > bar_look.shudder_steps / 2 ? bar_look.light : bar_look.red);
    fill(Rect{bar.x, bar.y, full, 2}, bar_look.light);
    fill(Rect{bar.x, bar.bottom() - 2, full, 2}, bar_look.dark);
    for (int part = 1; part < options_.phases; ++part) {
        const Vec2 stud{bar.x + bar.width * part / options_.phases, bar.center().y};
        fill(Circle{stud, 6}, bar_look.ink);
        fill(Circle{stud, 4}, stud.x < bar.x + full ? bar_look.rim : bar_look.dark);
    }
}

}  // namespace isle
