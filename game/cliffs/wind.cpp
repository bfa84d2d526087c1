#include "cliffs/wind.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <cmath>
#include <cstdint>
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
    Color lee_color = Color::hex(0x173A41);
    float lee_opacity = 0.16F;
    Color streak_color = Color::hex(0xFDFAF0);
} wind_tuning;

struct Streaks {
    int count;  ///< In a view.
    int speed;
    int links;  ///< Of `link_length` each.
};

constexpr Streaks breeze_streaks{.count = 7, .speed = 4, .links = 9};
constexpr Streaks gale_streaks{.count = 60, .speed = 9, .links = 7};
constexpr float link_length = 8;

Rect lee_of(const Rect& shelter, float length) {
    return {shelter.x - length, shelter.y - wind_tuning.lee_margin, length,
            shelter.height + 2 * wind_tuning.lee_margin};
}

// The point of the view that lies a whole number of views from `along`.
float wrapped(float along, float start, float span) { return along - std::floor((along - start) / span) * span; }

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
    find_lees();
    const Place& place = Place::of(scene());
    Hero& hero = place.hero();
    const bool holds_on = place.anchor().state() == Anchor::State::winch;
    const bool has_her = hero.active() && hero.standing() && !holds_on && blows_at(hero.center());
    if (!std::exchange(had_her_, has_her) && has_her) play_sound(hero, "sounds/gust.wav");
    if (!has_her) return;
    hero.move_by({-hero.speed() - wind_tuning.excess, 0});
    if (scene().steps() % wind_tuning.steps_between_dust == 0) {
        Effects::of(scene()).show("sprites/dust_puff.json", hero.center() + Vec2{8, 0});
    }
}

void Wind::render(Canvas& canvas) const {
    canvas.set_depth({-1, area_.bottom()});
    draw_lees(canvas);
    canvas.set_depth({1, area_.bottom()});
    draw_streaks(canvas);
}

// Each is a shade on the ground, whose far end frays.
void Wind::draw_lees(Canvas& canvas) const {
    constexpr float band = 6;
    const Color shade = wind_tuning.lee_color.faded(wind_tuning.lee_opacity);
    for (const Rect& lee : lees_) {
        canvas.fill(Rect{lee.x + lee.width / 2, lee.y + band, lee.width / 2 + 20, lee.height - 2 * band}, shade);
        for (int row = 0; row < static_cast<int>(lee.height / band); ++row) {
            const auto fray = static_cast<float>((row * 5 + scene().steps() / 6) % 7 * 2);
            canvas.fill(Rect{lee.x + fray, lee.y + band * static_cast<float>(row), lee.width - fray + 20, band}, shade);
        }
    }
}

// Each one's place follows from the time alone.
void Wind::draw_streaks(Canvas& canvas) const {
    const Streaks& streaks = gale_ ? gale_streaks : breeze_streaks;
    const Rect view = canvas.view().grown(static_cast<float>(streaks.links) * link_length);
    for (std::int64_t i = 0; i < streaks.count; ++i) {
        const std::int64_t flown = scene().steps() * (streaks.speed + i % 3) % 1'000'000;
        const Vec2 head{wrapped(static_cast<float>(i * 347 - flown), view.x, view.width),
                        wrapped(static_cast<float>(i * 193), view.y, view.height)};
        for (int link = 0; link < streaks.links; ++link) {
            const float x = head.x + static_cast<float>(link) * link_length;
            const Vec2 at{x, head.y + 2 * std::round(math::sin(x / 44 + static_cast<float>(i)) * 2.5F)};
            const float strength = 0.7F * (1 - static_cast<float>(link) / static_cast<float>(streaks.links));
            if (blows_at(at)) canvas.fill(Rect{at, Size{link_length, 2}}, wind_tuning.streak_color.faded(strength));
        }
    }
}

}  // namespace isle
