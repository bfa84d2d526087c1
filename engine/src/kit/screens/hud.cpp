#include "butai/kit/hud.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "butai/graphics/sheet.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/default_files.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/theme.hpp"
#include "kit/screens/rolling_counter.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    float margin = 2;
    float plate_height = 44;
    Rect slot{6, 6, 36, 36};
    Vec2 first_row{8, 6};
    float beside_slot = 38;
    float row_height = 17;
    float heart_width = 16;
    float digit_width = 12;
    float key_width = 22;
    int most_hearts = 10;  ///< More are shown as one heart and a number.
    int low_life = 2;      ///< From here down, the last heart beats.
    int beat_steps = 20;
    int fill_steps = 6;  ///< For each half of a heart that comes back.
    int pop_steps = 10;
    int flight_steps = 16;
    int hurt_steps = 30;
    int sum_steps = 80;           ///< How long "+5" stays beside the coins.
    float veiled = 0.3F;          ///< Its opacity while somebody is behind it.
    float veiled_hearts = 0.85F;  ///< They must still be read in a fight.
    float fade_speed = 0.08F;
} hud;

Sprite hud_sprite(const Canvas& canvas, const Name& tag) {
    const Name sheet = "ui/hud.json";
    return {.image = sheet, .frame = canvas.assets().get<Sheet>(sheet).tag(tag).from};
}

Sprite heart_sprite(const Canvas& canvas, int halves) {
    return hud_sprite(canvas, halves >= 2 ? Name("heart_full") : halves == 1 ? Name("heart_half") : "heart_empty");
}

float width_of(int number) { return static_cast<float>(std::to_string(number).size()) * hud.digit_width; }

Sprite faded(Sprite sprite, float opacity) {
    sprite.opacity *= opacity;
    return sprite;
}

/// From 1, just after something happened, to 0 after `steps`.
float freshness(int since, int steps) {
    return std::max(0.F, 1 - static_cast<float>(since) / static_cast<float>(steps));
}

Sprite popped(Sprite sprite, int since) {
    const float pop = freshness(since, hud.pop_steps);
    sprite.scale = sprite.scale * (1 + 0.3F * pop);
    sprite.flash = 0.35F * pop;
    return sprite;
}

void draw_number(Canvas& canvas, int number, Vec2 at, float opacity) {
    for (const char digit : std::to_string(number)) {
        Sprite sprite = faded(hud_sprite(canvas, "digit_0"), opacity);
        sprite.frame += digit - '0';
        canvas.draw(sprite, at);
        at.x += hud.digit_width;
    }
}

int keys_of(const Services& game) { return game.state<Inventory>().count("small_key"); }

}  // namespace

struct Hud::Motion {
    detail::RollingCounter life;
    detail::RollingCounter coins;
    detail::RollingCounter keys;
    float opacity = 1;
};

Hud::Hud(const Hero& hero) : hero_(hero), motion_(std::make_shared<Motion>()) {
    add_tag(interface_tag);
    set_layer(hud_layer);
    on<Spawned>([this] {
        use_default_files(scene().assets());
        auto& config = scene().service<Config>();
        config.define("show_hearts", true);
        shows_hearts_ = config.flag("show_hearts");
        const int coins = scene().state<Inventory>().count("coin");
        const int keys = keys_of(scene().services());
        *motion_ = {{hero_.life().value(), hero_.life().value()}, {coins, coins}, {keys, keys}};
    });
}

float Hud::opacity() const { return motion_->opacity; }

Rect Hud::area() const {
    const int hearts = shows_hearts_ ? std::clamp((hero_.life().maximum() + 1) / 2, 3, hud.most_hearts) : 0;
    const int keys = keys_of(scene().services());
    const float purse = hud.heart_width + width_of(scene().state<Inventory>().count("coin")) +
                        (keys > 0 ? hud.key_width + width_of(keys) : 0);
    const bool slot = !scene().state<Gear>().in_hand.empty() || !empty_hand().image.empty();
    const float rows = std::max(static_cast<float>(hearts) * hud.heart_width, purse);
    return {hud.margin, hud.margin, hud.first_row.x + (slot ? hud.beside_slot : 0) + rows + 2 * hud.margin,
            hud.plate_height - (slot || shows_hearts_ ? 0 : hud.row_height)};
}

void Hud::update(Step& /*step*/) {
    Motion& motion = *motion_;
    motion.life.follow(hero_.life().value(), hud.fill_steps);
    motion.life.shown = std::min(motion.life.shown, motion.life.target);  // A loss shows at once.
    motion.coins.follow(scene().state<Inventory>().count("coin"), 2);
    motion.keys.follow(keys_of(scene().services()), 1);
    const float wanted = hidden_by(scene(), area()) > 0 ? hud.veiled : 1;
    motion.opacity = std::clamp(wanted, motion.opacity - hud.fade_speed, motion.opacity + hud.fade_speed);
}

void Hud::render(Canvas& canvas) const {
    const Services& game = scene().services();
    const std::string& id = game.state<Gear>().in_hand;
    const Item* item = id.empty() ? nullptr : items_of(game).find(id);
    const int count = item != nullptr ? game.state<Inventory>().count(id) : 0;
    const Sprite icon = count > 0 ? item_icon(game, *item) : empty_hand();
    const bool slot = !icon.image.empty();
    const Vec2 row = hud.first_row + Vec2{slot ? hud.beside_slot : 0, 0};

    canvas.set_pass(Pass::screen);
    draw_label_plate(canvas, area(), opacity());
    if (shows_hearts_) draw_hearts(canvas, row, std::max(opacity(), hud.veiled_hearts));
    draw_purse(canvas, row + Vec2{0, shows_hearts_ ? hud.row_height : 0}, opacity());
    if (slot) draw_item(canvas, icon, count);

    // What she has just gained flies from her to its place.
    const Vec2 hero = (hero_.center() - canvas.view().top_left()) * scene().scroller().zoom() - Vec2{8, 24};
    const auto fly = [&](const detail::RollingCounter& counter, const Name& tag, Vec2 to) {
        const float left = freshness(counter.since_change, hud.flight_steps);
        if (left == 0 || counter.change <= 0) return;
        canvas.draw(hud_sprite(canvas, tag), lerp(to, hero, left * (2 - left)) - Vec2{0, 60 * left * (1 - left)});
    };
    fly(motion_->coins, "coin", row + Vec2{0, shows_hearts_ ? hud.row_height : 0});
    if (shows_hearts_) fly(motion_->life, "heart_full", row);
}

void Hud::draw_item(Canvas& canvas, Sprite icon, int count) const {
    const auto& theme = scene().service<Theme>();
    canvas.fill(hud.slot, theme.well.faded(opacity()));
    icon.opacity *= opacity();
    canvas.draw(icon, hud.slot.center() - measure(canvas.assets(), icon).half());
    if (count == 0 || opacity() < 1) return;
    if (count > 1) {
        canvas.text(std::to_string(count), {hud.slot.right() - 5, hud.slot.y}, caption_style(scene().services()));
    }
    const Device device = scene().input().device();
    if (device == Device::mouse || device == Device::touch) return;
    theme.draw_button(canvas, scene().input().label("item"), {hud.slot.x + 6, hud.slot.bottom() - 4});
}

void Hud::draw_hearts(Canvas& canvas, Vec2 at, float alpha) const {
    const Life& life = hero_.life();
    const detail::RollingCounter& counter = motion_->life;
    const int shown = counter.target == life.value() ? counter.shown : life.value();  // A menu may have changed it.
    const bool beat = scene().steps() / hud.beat_steps % 2 == 0;
    const Vec2 throb{0, beat && life.value() <= hud.low_life ? -2 : 0};
    const int hearts = (life.maximum() + 1) / 2;
    const int last = std::max((shown + 1) / 2 - 1, 0);
    if (hearts > hud.most_hearts) {
        const int left = (shown + 1) / 2;
        canvas.draw(faded(popped(heart_sprite(canvas, shown - 2 * last), counter.since_tick), alpha), at + throb);
        return draw_number(canvas, left, at + Vec2{hud.heart_width, 0}, alpha);
    }
    const int mended = life.value() + scene().state<Gear>().mending;
    const float hurt = counter.change < 0 ? freshness(counter.since_change, hud.hurt_steps) : 0;
    for (int i = 0; i < hearts; ++i) {
        const Vec2 shudder{0, std::round(2 * hurt) * ((counter.since_change / 2 + i) % 2 == 0 ? 1 : -1)};
        const Vec2 corner = at + Vec2{static_cast<float>(i) * hud.heart_width, 0} + shudder + (i == 0 ? throb : Vec2{});
        const Sprite heart = faded(heart_sprite(canvas, shown - 2 * i), alpha);
        canvas.draw(i == last && counter.change > 0 ? popped(heart, counter.since_tick) : heart, corner);
        if (shown >= 2 * i + 2) continue;
        if (hurt > 0 && shown - counter.change > std::max(shown, 2 * i)) {
            // What was lost tumbles out of its place.
            Sprite lost = faded(heart_sprite(canvas, shown - counter.change - 2 * i), std::min(2 * hurt, 1.F));
            const float gone = 1 - hurt;
            lost.rotation = gone;
            lost.flash = hurt * hurt;
            canvas.draw(lost, corner + Vec2{10 * gone, 56 * gone * gone - 20 * gone});
        }
        if (mended <= std::max(shown, 2 * i)) continue;
        canvas.draw(faded(heart_sprite(canvas, mended - 2 * i), (beat ? 0.5F : 0.3F) * alpha), corner);
    }
}

void Hud::draw_purse(Canvas& canvas, Vec2 at, float alpha) const {
    const Services& game = scene().services();
    const detail::RollingCounter& counter = motion_->coins;
    const int owned = game.state<Inventory>().count("coin");
    const int coins = counter.target == owned ? counter.shown : owned;
    const Item* key = items_of(game).find("small_key");
    const int keys = key != nullptr ? keys_of(game) : 0;
    const float coins_width = hud.heart_width + width_of(coins);
    canvas.draw(faded(popped(hud_sprite(canvas, "coin"), counter.since_tick), alpha), at);
    draw_number(canvas, coins, at + Vec2{hud.heart_width, counter.since_tick < 2 ? -1 : 0}, alpha);
    if (const float fresh = freshness(counter.since_change, hud.sum_steps); fresh > 0 && counter.change != 0) {
        const auto& theme = game.service<Theme>();
        TextStyle style = caption_style(game);
        style.align = Align::left;
        style.color = (counter.change > 0 ? theme.accent : theme.warning).faded(std::min(4 * fresh, 1.F) * alpha);
        canvas.text((counter.change > 0 ? "+" : "") + std::to_string(counter.change),
                    at + Vec2{hud.heart_width, hud.row_height + 7 - 4 * freshness(counter.since_change, hud.pop_steps)},
                    style);
    }
    if (keys == 0) return;
    const Vec2 end = at + Vec2{coins_width, 0};
    Sprite icon = faded(item_icon(game, *key), alpha);
    icon.scale = {0.5F, 0.5F};
    canvas.draw(popped(icon, motion_->keys.since_tick), end + Vec2{12, 8} - measure(canvas.assets(), icon).half());
    draw_number(canvas, keys, end + Vec2{hud.key_width, 0}, alpha);
}

}  // namespace butai::kit
