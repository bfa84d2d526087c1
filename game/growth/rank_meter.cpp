#include "growth/rank_meter.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>
#include <butai/ui/theme.hpp>

#include "growth/burst.hpp"
#include "growth/forge_screen.hpp"
#include "growth/knack_screen.hpp"
#include "growth/panels.hpp"
#include "growth/rank.hpp"
#include "growth/spoils.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    Rect plate{8, 74, 84, 20};
    int calm_steps = 40;  ///< Without a fight or a talk, before a promotion.
    int banner_steps = 220;
    float high_banner = 56;
    float low_banner = 236;  ///< Its top, if she would be behind the high one.
    float banner_width = 390;
    Color gold = Color::hex(0xFFE878);
} rank_meter;
}  // namespace

RankMeter::RankMeter(Hero& hero, const Spoils& spoils)
    : hero_(hero), spoils_(spoils), shown_progress_(rank_progress(hero.scene().services())) {
    set_layer(hud_layer);
    add_tag(interface_tag);
}

void RankMeter::update(Step& step) {
    Services& game = scene().services();
    shown_progress_ += (rank_progress(game) - shown_progress_) * 0.08F;
    const bool free = hero_.active() && hero_.standing() && DialogueBox::in(scene()) == nullptr;
    if (!free) return;
    if (!spoils_.fighting()) banner_steps_ = std::max(banner_steps_ - 1, 0);
    calm_steps_ = spoils_.fighting() ? 0 : calm_steps_ + 1;
    if (calm_steps_ >= rank_meter.calm_steps && banner_steps_ == 0 && promote(game)) celebrate();
    if (!step.input().pressed("forge") || !game.state<Inventory>().has("anchor")) return;
    if (knacks_owed(game) > 0) {
        dressed(game.push<KnackScreen>());
    } else {
        dressed(game.push<ForgeScreen>());
    }
}

void RankMeter::celebrate() {
    banner_steps_ = rank_meter.banner_steps;
    const bool she_is_high = hero_.center().y - scene().scroller().view().y < 170;
    banner_top_ = she_is_high ? rank_meter.low_banner : rank_meter.high_banner;
    shown_progress_ = 0;
    hero_.heal(hero_.life().maximum());
    play_fanfare(scene().audio(), "sounds/rank_up.wav");
    scene().spawn<Burst>(Circle{hero_.center() + waist_height, 70}, BurstEffect{.color = rank_meter.gold});
}

void RankMeter::render(Canvas& canvas) const {
    const Services& game = scene().services();
    if (!game.state<Inventory>().has("salt") || DialogueBox::in(scene()) != nullptr) return;
    const auto& theme = game.service<Theme>();
    const Rect plate = rank_meter.plate;
    canvas.set_pass(Pass::screen);
    if (banner_steps_ > 0 && !spoils_.fighting()) draw_banner(canvas);
    if (hidden_by(scene(), plate.grown(12)) >= 3) return;  // It never hides her, or a boss.
    draw_label_plate(canvas, plate);
    draw_small_icon(canvas, game, "stripe", plate.top_left() + Vec2{11, 10});
    canvas.text(std::to_string(rank_of(game)), plate.top_left() + Vec2{28, 2}, caption_style(game));
    theme.draw_bar(canvas, {plate.x + 38, plate.y + 7, 40, 6}, shown_progress_, salt_color);
    if (spoils_.fighting() || (knacks_owed(game) == 0 && !can_improve(game))) return;

    const Device device = game.input().device();
    const bool pointing = device == Device::mouse || device == Device::touch;
    const std::string key = knacks_owed(game) > 0 ? "knacks.ready" : "forge.ready";
    const StyledText words = game.service<Strings>().styled(pointing ? key + ".pointer" : key);
    const Vec2 corner{plate.x + static_cast<float>(scene().steps() / 30 % 2 * 2), plate.bottom() + 2};
    draw_label_plate(canvas, {corner, {drawn_size(canvas.assets(), words, theme.text).width + 14, 24}});
    canvas.text(words, corner + Vec2{7, 4}, theme.text);
}

void RankMeter::draw_banner(Canvas& canvas) const {
    const Services& game = scene().services();
    const auto& strings = game.service<Strings>();
    const int rank = rank_of(game);
    const int from_an_end = std::min(banner_steps_, rank_meter.banner_steps - banner_steps_);
    const float width = rank_meter.banner_width * std::min(1.0F, static_cast<float>(from_an_end + 2) / 10);
    const Vec2 top{canvas.size().width / 2, banner_top_};
    const Rect area{top.x - width / 2, top.y, width, 72};
    game.service<Theme>().panel.draw(canvas, area);
    if (width < rank_meter.banner_width) return;
    TextStyle heading = caption_style(game, 2);
    heading.color = rank_meter.gold;
    canvas.text(strings.styled("rank.banner", {rank, strings.text("rank." + std::to_string(rank))}), top + Vec2{0, 8},
                heading);
    canvas.text(pay_words(game, rank), top + Vec2{0, 44}, caption_style(game));
    for (const float side : {area.x + 12, area.right() - 44}) canvas.draw(icon_of(game, "stripe"), {side, area.y + 9});
}

}  // namespace isle
