#include "cliffs/wind.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/hint.hpp>
#include <utility>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "pound/stake.hpp"
#include "winch/block.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float excess = 1.2F;  ///< Pixels a step that she loses, however fast she runs against it.
    float stone_lee = 164;
    float block_lee = 104;
    float lee_margin = 15;  ///< On each side of a shelter.
    int steps_between_dust = 9;
    int steps_a_setback = 130;  ///< Of being blown back.
} wind_tuning;

Rect lee_of(const Rect& shelter, float length) {
    return {shelter.x - length, shelter.y - wind_tuning.lee_margin, length,
            shelter.height + 2 * wind_tuning.lee_margin};
}

}  // namespace

Wind::Wind(const MapObject& object) : area_(object.bounds()), gale_(object.get("gale", false)) {}

bool Wind::blows_at(Vec2 point) const {
    return area_.contains(point) && std::ranges::none_of(lees_, [&](const Rect& lee) { return lee.contains(point); });
}

void Wind::find_lees() {
    lees_.clear();
    for (const MapObject& stone : Place::of(scene()).objects("StageProp")) {
        if (stone.actor() != nullptr) lees_.push_back(lee_of(stone.actor()->bounds(), wind_tuning.stone_lee));
    }
    for (const Stake& stake : scene().all<Stake>()) {
        if (!stake.up()) continue;
        const Rect lee = lee_of(stake.bounds(), wind_tuning.stone_lee);
        // Stakes that stand side by side have one lee.
        const auto shared = std::ranges::find_if(
            lees_, [&](const Rect& other) { return other.contains(lee.center()) && other.x == lee.x; });
        if (shared == lees_.end()) {
            lees_.push_back(lee);
        } else {
            const float top = std::min(shared->y, lee.y);
            *shared = {lee.x, top, lee.width, std::max(shared->bottom(), lee.bottom()) - top};
        }
    }
    for (const Block& block : scene().all<Block>()) lees_.push_back(lee_of(block.bounds(), wind_tuning.block_lee));
}

void Wind::update(Step& /*step*/) {
    if (!gale_) return;
    if (tufts_.empty()) sow_grass();
    find_lees();
    const Place& place = Place::of(scene());
    Hero& hero = place.hero();
    const bool holds_on = place.anchor().state() == Anchor::State::winch;
    const bool has_her = hero.active() && hero.standing() && !holds_on && blows_at(hero.center());
    if (!std::exchange(had_her_, has_her) && has_her) play_sound(hero, "sounds/gust.wav");
    if (!has_her) return;
    if (++blown_steps_ % wind_tuning.steps_a_setback == 0) scene().emit(kit::Setback{});
    hero.move_by({-hero.speed() - wind_tuning.excess, 0});
    if (scene().steps() % wind_tuning.steps_between_dust == 0) {
        Effects::of(scene()).show("sprites/dust_puff.json", hero.center() + Vec2{8, 0});
    }
}

}  // namespace isle
