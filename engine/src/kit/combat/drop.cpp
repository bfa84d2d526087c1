#include "butai/kit/drop.hpp"

#include <algorithm>
#include <numbers>

#include "butai/kit/content.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/elevation.hpp"
#include "butai/kit/hero.hpp"
#include "butai/kit/notices.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/background_actor.hpp"
#include "butai/scene/scene.hpp"
#include "kit/combat/parts.hpp"
#include "kit/gear/cells.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    int hop_steps = 24;
    float hop_height = 20;
    int steps = 900;
    int blinking_steps = 120;
    float attraction = 48;
    float drift = 3.5F;
    float pick_up = 12;
    int heart = 2;
    int most_in_a_heap = 8;
    float heap_radius = 12;
    int icon_steps = 60;
} drop;

bool can_lie_at(const Scene& scene, Vec2 at) {
    const Hero* hero = scene.nearest<Hero>(at);
    return Rect{{}, scene.size()}.contains(at) &&
           std::ranges::none_of(scene.actors_in(Circle{at, 1}), [hero](const Actor& ground) {
               if (hero != nullptr && !same_elevation(*hero, ground)) return false;
               return ground.has_tag("wall") || ground.has_tag("water") || ground.has_tag("gap");
           });
}

void leave_heap(Scene& scene, Vec2 at, Drop::Kind kind, int count) {
    const float turn = 2 * std::numbers::pi_v<float> / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        scene.spawn<Drop>(count > 1 ? at + Vec2::from_angle(turn * static_cast<float>(i)) * drop.heap_radius : at,
                          kind);
    }
}

void hand_spoil_over(Scene& scene, Vec2 at, const Item& item, int count) {
    const Services& game = scene.services();
    scene.state<Inventory>().grant(item, count);
    const char* key = count == 0 ? "butai.found.no_room" : count == 1 ? "butai.found" : "butai.found.many";
    Notices::of(scene).announce({key, {item_name(game, item), count}});
    if (count == 0) return;
    const Sprite icon = item.id == "coin" ? Sprite{.image = "sprites/coin.json"} : item_icon(game, item);
    auto& shown = scene.spawn<BackgroundActor>(at + 3 * waist_height - measure(scene.assets(), icon).half(), icon);
    shown.set_layer(1);
    shown.run(act::after(drop.icon_steps, [&shown] { shown.release(); }));
    scene.audio().play("sounds/coin.wav");
}

}  // namespace

Drop::Drop(Vec2 at, Kind kind)
    : Figure(at, kind == Kind::coin ? Name("sprites/coin.json") : Name("sprites/heart.json"), {8, 8}, {"drop"}),
      kind_(kind) {
    set_hittable(false);
}

void Drop::update(Step& /*step*/) {
    // It does not run out while people talk.
    if (age_ <= drop.hop_steps || DialogueBox::in(scene()) == nullptr) ++age_;
    const int left = drop.steps - age_;
    if (left == 0) return release();
    set_visible(left > drop.blinking_steps || left / 4 % 2 == 0);
    play(kind_ == Kind::coin ? Name("spin") : Name("idle"));

    Hero* hero = age_ > drop.hop_steps ? scene().nearest<Hero>(center(), {}, drop.attraction) : nullptr;
    if (hero == nullptr || !hero->standing() || !same_elevation(*this, *hero)) return;
    const Vec2 way = hero->center() - center();
    if (way.length() < drop.pick_up) return give(*hero);
    set_position(position() + way.limited(drop.drift), Arrival::smooth);
}

float Drop::height() const {
    const float share = static_cast<float>(age_) / static_cast<float>(drop.hop_steps);
    return share < 1 ? 4 * drop.hop_height * share * (1 - share) : 0;
}

void Drop::give(Hero& hero) {
    if (kind_ == Kind::coin) {
        scene().state<Inventory>().add(detail::coin_of(items_of(scene().services())));
        play_sound(*this, "sounds/coin.wav");
    } else {
        hero.heal(drop.heart);
        play_sound(*this, "sounds/heart.wav");
    }
    Effects::of(scene()).show("sprites/sparkle.json", center() + waist_height);
    release();
}

void drop_loot(Scene& scene, Vec2 at, float chance) {
    const Hero* hero = scene.nearest<Hero>(at);
    if (hero == nullptr || !can_lie_at(scene, at)) return;
    if (!scene.random().chance(chance)) return;
    const float hurt = 1 - static_cast<float>(hero->life().value()) / static_cast<float>(hero->life().maximum());
    scene.spawn<Drop>(at, scene.random().chance(hurt) ? Drop::Kind::heart : Drop::Kind::coin);
}

}  // namespace butai::kit

namespace butai::detail {

void leave_spoil(Scene& scene, Vec2 at, const kit::Spoil& spoil, bool once) {
    const int most = kit::drop.most_in_a_heap;
    const ItemTable& items = kit::items_of(scene.services());
    if (spoil.item == "heart" && items.find("heart") == nullptr) {
        return kit::leave_heap(scene, at, kit::Drop::Kind::heart, std::min(spoil.count, most));
    }
    if (spoil.item == "coin" && spoil.count <= most && !once) {
        return kit::leave_heap(scene, at, kit::Drop::Kind::coin, spoil.count);
    }
    const Item& item = spoil.item == "coin" ? coin_of(items) : items.at(spoil.item);
    kit::hand_spoil_over(scene, at, item,
                         once ? spoil.count : std::min(spoil.count, scene.state<Inventory>().room_for(item)));
}

}  // namespace butai::detail
