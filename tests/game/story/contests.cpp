// How the scripted player wins the pier game and beats the boss.
#include <algorithm>
#include <butai/collision/overlaps.hpp>
#include <cmath>

#include "adventurer.hpp"
#include "anchor/anchor.hpp"
#include "boss/bell.hpp"
#include "boss/bellback.hpp"
#include "boss/hatchling.hpp"
#include "hero/hero.hpp"
#include "pier/gull.hpp"
#include "pier/launcher.hpp"
#include "pier/pier_scene.hpp"
#include "pier/rules.hpp"
#include "winch_skills.hpp"

namespace isle {

namespace {

const Gull* lowest_gull_ahead(Scene& pier, Vec2 muzzle) {
    const Gull* lowest = nullptr;
    for (const Gull& gull : pier.all<Gull>()) {
        const bool ahead = gull.hittable() && gull.center().x > muzzle.x;
        if (ahead && (lowest == nullptr || gull.center().y > lowest->center().y)) lowest = &gull;
    }
    return lowest;
}

// The lowest from which a stone comes to `point`, if any does.
std::optional<float> elevation_for(Vec2 muzzle, Vec2 point) {
    for (int quarters = -60; quarters < 280; ++quarters) {
        const float elevation = math::radians(static_cast<float>(quarters) / 4);
        const Vec2 velocity = Vec2::from_angle(-elevation) * pier_rules.stone_speed;
        const float steps = (point.x - muzzle.x) / velocity.x;
        if (muzzle.y + velocity.y * steps + pier_rules.stone.gravity.y * steps * steps / 2 <= point.y) return elevation;
    }
    return std::nullopt;
}

// Runs in and uses the Drop, unless his snap would come first. True if that took this step.
bool jolt(Adventurer& mina, const Bellback& boss) {
    const auto too_soon = [&](const Warning& it) { return it.steps_left() < 20 && it.covers(mina.hero().center(), 8); };
    if (!boss.clamped() || std::ranges::any_of(mina.place().all<Warning>(), too_soon)) return false;
    if (mina.anchor().held() != nullptr) {
        mina.hurl_at(nullptr);
    } else if (overlaps(Circle{mina.hero().center(), 54}, boss.bounds())) {
        mina.press("drop");
    } else {
        mina.head_for(boss);
    }
    return true;
}

}  // namespace

// With two shots a second at most.
void Adventurer::play_pier_game() {
    constexpr float lowest_aim = 270;
    constexpr float near_enough = math::radians(1.2F);
    const Handle<PierScene> pier = dynamic_cast<PierScene&>(game().scene());
    for (std::int64_t next_shot = 0; pier && pier->phase() != PierScene::Phase::over; step()) {
        const Launcher& sling = *pier->first<Launcher>();
        const Gull* gull = lowest_gull_ahead(*pier, sling.muzzle());
        if (pier->phase() != PierScene::Phase::playing && pier->steps() >= steps_per_second)
            press("action");  // To begin.
        if (gull == nullptr) continue;
        const float flight = distance(gull->center(), sling.muzzle()) / pier_rules.stone_speed;
        Vec2 ahead = gull->center() + gull->movement() * flight;
        ahead.y = std::min(ahead.y, lowest_aim);
        const std::optional<float> wanted = elevation_for(sling.muzzle(), ahead);
        if (!wanted) continue;
        const float too_high = points() ? 0 : sling.elevation() - *wanted;
        if (std::abs(too_high) > near_enough) {
            stick_ = {0, too_high > 0 ? 1 : -1};
        } else if (pier->steps() >= next_shot) {
            next_shot = pier->steps() + steps_per_second / 2;
            goal_ = ahead;
            press("action");
        }
    }
    for (int steps = 0; pier; ++steps) {
        if (steps > 10 * steps_per_second) fail("the pier game does not end");
        if (steps == 2 * steps_per_second) press("action");  // She has read the result.
        step();
    }
}

void Adventurer::beat_bellback() {
    if (holds("bellback_beaten")) return;
    const auto& boss = *actor("bellback").as<Bellback>();
    const auto round = [&](const std::string& goal, const std::string& flag, const std::function<void()>& when_open) {
        pursue(
            goal, [&] { return holds(flag); },
            [&] {
                if (boss.phase() != Bellback::Phase::beaten && !jolt(*this, boss) && !evade()) when_open();
            });
    };
    // She has a rock going round by the time that he is open to one.
    const auto arm = [&] {
        if (anchor().held() != nullptr) return whirl();
        const Actor* rock = nearest([](const Actor& it) { return it.has_tag("rock") && it.hittable(); });
        if (rock != nullptr) throw_at(*rock);
    };
    round("ring his bell", "bellback_loose", [&] { boss.dazed() ? pelt(boss, "rock") : arm(); });
    round("tug at his bell", "bellback_bare", [&] {
        if (anchor().state() == Anchor::State::winch) return wind(*this);
        if (boss.dazed()) return anchor().held() != nullptr ? hurl_at(nullptr) : throw_at(boss);
        boss.attack() == Attack::peal ? pelt(boss, "rock") : arm();
    });
    round("beat Bellback", "bellback_beaten", [&] {
        const auto* crab = place_->nearest<Hatchling>(hero().center(), "enemy");
        if (anchor().held() != boss.bell() && boss.bell()->hittable()) {
            if (!defend()) throw_at(*boss.bell());
        } else if (crab != nullptr && crab->hittable()) {
            attack(*crab);
        } else if (anchor().held() != nullptr) {
            boss.shielded() ? whirl() : hurl_at(&boss);
        }
    });
}

}  // namespace isle
