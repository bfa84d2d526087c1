// How the scripted player wins the pier game and beats the boss.
#include <algorithm>
#include <cmath>

#include "adventurer.hpp"
#include "anchor/anchor.hpp"
#include "boss/bell.hpp"
#include "boss/bellback.hpp"
#include "boss/hatchling.hpp"
#include "game/lair_dangers.hpp"
#include "hero/hero.hpp"
#include "pier/gull.hpp"
#include "pier/launcher.hpp"
#include "pier/pier_scene.hpp"
#include "pier/rules.hpp"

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

}  // namespace

// With two shots a second at most.
void Adventurer::play_pier_game() {
    constexpr float lowest_aim = 270;
    constexpr float near_enough = math::radians(1.2F);
    const Handle<PierScene> pier = dynamic_cast<PierScene&>(game().scene());
    for (std::int64_t next_shot = 0; pier && pier->phase() != PierScene::Phase::over; step()) {
        const Launcher& sling = *pier->first<Launcher>();
        const Gull* gull = lowest_gull_ahead(*pier, sling.muzzle());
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
        step();
    }
}

void Adventurer::beat_bellback() {
    if (holds("bellback_beaten")) return;
    const auto& boss = *actor("bellback").as<Bellback>();
    const auto act = [&] {
        if (boss.phase() == Bellback::Phase::beaten || dodge(boss) || evade()) return;
        if (const auto* crab = place_->nearest<Hatchling>(hero().center(), "enemy");
            crab != nullptr && crab->hittable()) {
            attack(*crab);
        } else if (anchor().held() != nullptr) {
            if (!boss.guarded() || anchor().held()->has_tag("enemy")) hurl_at(&boss);
        } else if (boss.phase() == Bellback::Phase::hurl) {
            if (boss.bell()->hittable()) throw_at(*boss.bell());
        } else if (boss.phase() == Bellback::Phase::drag && boss.dazed()) {
            throw_at(boss);
        } else {
            pelt(boss, "rock");
        }
    };
    pursue("beat Bellback", [&] { return holds("bellback_beaten"); }, act);
}

// True if she is stepping out of the way of an attack.
bool Adventurer::dodge(const Bellback& boss) {
    const std::optional<Vec2> shelter = shelter_from(boss, hero());
    if (shelter) walk((*shelter - hero().center()).normalized());
    return shelter.has_value();
}

}  // namespace isle
