#include "rewards/takings.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/quests.hpp>
#include <butai/scene/scene.hpp>
#include <butai/text/strings.hpp>

#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    int most_at_a_stroke = 3;  ///< More pay no better.
    int caption_steps = 80;
    int scatter_steps = 22;
    float coin_speed = 7;
    float caption_margin = 70;  ///< From the view's sides.
    Color gold = Color::hex(0xFFE878);
} takings;
}  // namespace

Takings::Takings(Hero& hero) : hero_(hero) {
    set_layer(2);
    listen<Downed>(hero.scene(), [this](const Downed& downed) { pay_for(downed); });
    listen<Earned>(hero.scene(), [this](const Earned& earned) { pay(earned); });
}

void Takings::pay_for(const Downed& downed) {
    auto& bag = scene().state<Inventory>();
    const int others = std::min(downed.at_a_stroke, takings.most_at_a_stroke) - 1;
    const int for_the_hurl = bag.has("lucky_button") ? 2 : 1;
    const char* reason = others > 1 ? "style.strike" : others == 1 ? "style.double" : "style.full";
    pay({.coins = 1 + others + (downed.by_a_full_hurl ? for_the_hurl : 0),
         .at = downed.at,
         .reason = others > 0 || downed.by_a_full_hurl ? reason : "style.plain"});

    // The trader's quest counts these.
    auto& quests = scene().state<Quests>();
    if (!downed.by_a_full_hurl || quests.stage("sponsor") != "show") return;
    const Item& cheer = items_of(scene().services()).at("cheer");
    bag.add(cheer);
    if (bag.count(cheer.id) == cheer.limit) quests.set_stage("sponsor", "collect");
}

void Takings::pay(const Earned& earned) {
    scene().state<Inventory>().add(items_of(scene().services()).at("coin"), earned.coins);
    for (int coin = 0; coin < earned.coins; ++coin) {
        const float angle = 2.4F * static_cast<float>(coins_.size()) - 2;
        coins_.push_back({earned.at + waist_height, Vec2::from_angle(angle) * 5});
    }
    const int before = shown_steps_ > takings.caption_steps / 2 ? shown_.coins : 0;
    shown_ = earned;
    shown_.coins += before;
    shown_steps_ = takings.caption_steps;
}

void Takings::update(Step& /*step*/) {
    shown_steps_ = std::max(shown_steps_ - 1, 0);
    const Vec2 goal = hero_.center() + waist_height;
    for (Coin& coin : coins_) {
        const bool homing = ++coin.age > takings.scatter_steps;
        coin.velocity = homing ? (goal - coin.at).limited(takings.coin_speed) : coin.velocity * 0.88F;
        coin.at += coin.velocity;
    }
    const auto arrived = [&](const Coin& it) { return it.age > takings.scatter_steps && distance(it.at, goal) < 4; };
    if (std::erase_if(coins_, arrived) > 0) play_sound(hero_, "sounds/coin.wav");
}

void Takings::render(Canvas& canvas) const {
    canvas.set_pass(Pass::unlit);
    const Sprite picture{.image = "sprites/coin.json"};
    for (const Coin& coin : coins_) canvas.draw(picture, coin.at - measure(canvas.assets(), picture).half());
    if (shown_steps_ == 0) return;
    const Rect view = scene().scroller().view().grown(-takings.caption_margin);
    const float to_rise = static_cast<float>(std::max(shown_steps_ - takings.caption_steps + 10, 0));
    const Vec2 at{std::clamp(shown_.at.x, view.x, view.right()), std::max(shown_.at.y - 92, view.y - 30) + to_rise};
    TextStyle style = caption_style(scene().services());
    style.color = takings.gold;
    canvas.text(scene().service<Strings>().styled(shown_.reason, {shown_.coins}), at, style);
}

}  // namespace isle
