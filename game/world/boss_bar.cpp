#include "world/boss_bar.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/notices.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/text/strings.hpp>
#include <cmath>
#include <utility>

#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect plate{236, -4, 344, 26};  ///< Between the hud and the menu's button.
    float padding = 9;
    float thickness = 8;
    float card_middle = 29;
    float card_aside = 168;  ///< From the nearer side to its middle, when the boss is high in the view.
    float high = 150;
    float veiled = 0.5F;  ///< Its opacity while she or the boss is behind it.
    int shudder_steps = 12;
    int epithet_steps = 150;
    float unroll_steps = 16;
    float fill_speed = 0.02F;
    float drain_speed = 0.003F;
    Color ink = Color::hex(0x1B1528);
    Color rim = Color::hex(0xF9B93F);
    Color red = Color::hex(0xD9483B);
    Color light = Color::hex(0xF58A6B);
    Color dark = Color::hex(0xA53043);
    Color pale = Color::hex(0xFFF6D6);
} bar_look;

// The title card keeps off the boss's head.
float card_x_for(const Actor& boss) {
    const Rect view = boss.scene().scroller().view();
    const Vec2 at = (boss.center() - view.top_left()) * boss.scene().scroller().zoom();
    const float width = boss.scene().services().view_size().width;
    if (at.y > bar_look.high) return width / 2;
    return at.x < width / 2 ? width - bar_look.card_aside : bar_look.card_aside;
}

}  // namespace

BossBar::BossBar(const Actor& boss, BossBarOptions options) : boss_(boss), options_(std::move(options)) {
    set_visible(false);
    set_layer(hud_layer + 1);
    add_tag("boss_bar");
}

void BossBar::update(Step& /*step*/) {
    if (!boss_ || (options_.life() == 0 && shown_ == 0)) return release();
    const bool held = !Place::of(scene()).hero().active();
    const bool has_epithet = scene().service<Strings>().has("epithet." + options_.name);
    if (!has_epithet || (on_card_ && !held)) age_ = bar_look.epithet_steps;
    // The card comes with the first line of its scene, when the boss has made its entrance.
    const DialogueBox* talk = DialogueBox::in(scene());
    if (!on_card_) card_x_ = card_x_for(*boss_);
    on_card_ = held && age_ < bar_look.epithet_steps && (on_card_ || (talk != nullptr && talk->line() != nullptr));
    set_visible(!held || on_card_);
    if (!visible()) return;
    age_ = std::min(age_ + 1, bar_look.epithet_steps);

    const float life = options_.life();
    if (life == 0 && life_ > 0) Notices::of(scene()).think({});  // No advice about it holds any more.
    shown_ += std::clamp(life - shown_, -bar_look.drain_speed, bar_look.fill_speed);
    shudder_ = life < std::exchange(life_, life) ? bar_look.shudder_steps : std::max(shudder_ - 1, 0);
    const bool covers = hidden_by(scene(), bar_look.plate) >= 3;
    opacity_ = std::clamp(opacity_ + (covers ? -0.08F : 0.08F), bar_look.veiled, 1.F);
}

void BossBar::render(Canvas& canvas) const {
    if (!boss_) return;
    const auto& strings = scene().service<Strings>();
    const StyledText name = strings.styled(options_.name);
    const StyledText epithet =
        age_ < bar_look.epithet_steps ? strings.styled("epithet." + options_.name) : StyledText{};
    canvas.set_pass(Pass::screen);
    if (on_card_) {
        const float open = static_cast<float>(std::min(age_, bar_look.epithet_steps - age_)) / bar_look.unroll_steps;
        return draw_banner(canvas, scene().services(), name, epithet, {card_x_, bar_look.card_middle},
                           std::min(open, 1.F));
    }
    const Rect plate = bar_look.plate.moved({shudder_ == 0 ? 0 : shudder_ % 4 < 2 ? 2 : -2, 0});
    TextStyle style{.color = bar_look.pale, .shadow = bar_look.ink};
    const float left = plate.x + 2 * bar_look.padding + measure(canvas.assets(), name, style).width;
    draw_label_plate(canvas, plate, opacity_);
    canvas.text(name, {plate.x + bar_look.padding, 3}, style);
    if (epithet.text.empty()) {
        return draw_life(canvas, {left, 6, plate.right() - bar_look.padding - left, bar_look.thickness});
    }
    style.color = bar_look.rim;
    canvas.text(epithet, {left, 3}, style);
}

void BossBar::draw_life(Canvas& canvas, const Rect& bar) const {
    canvas.fill(bar.grown(2), bar_look.ink);
    canvas.fill(Rect{bar.x, bar.y, bar.width * shown_, bar.height}, bar_look.pale);
    const float full = bar.width * std::min(shown_, life_);
    canvas.fill(Rect{bar.x, bar.y, full, bar.height},
                shudder_ > bar_look.shudder_steps / 2 ? bar_look.light : bar_look.red);
    canvas.fill(Rect{bar.x, bar.y, full, 2}, bar_look.light);
    canvas.fill(Rect{bar.x, bar.bottom() - 2, full, 2}, bar_look.dark);
    for (int part = 1; part < options_.phases; ++part) {
        const Vec2 stud{bar.x + bar.width * part / options_.phases, bar.center().y};
        canvas.fill(Circle{stud, 6}, bar_look.ink);
        canvas.fill(Circle{stud, 4}, stud.x < bar.x + full ? bar_look.rim : bar_look.dark);
    }
}

}  // namespace isle
