// How the scripted player wins the pier game and beats the boss.
#include <algorithm>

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

}  // namespace

// By mouse, with two shots a second.
void Adventurer::play_pier_game() {
    constexpr float lowest_aim = 270;
    const Handle<PierScene> pier = dynamic_cast<PierScene&>(game().scene());
    while (pier && pier->phase() != PierScene::Phase::over) {
        const Vec2 muzzle = pier->first<Launcher>()->muzzle();
        if (const Gull* gull = lowest_gull_ahead(*pier, muzzle)) {
            const float flight = distance(gull->center(), muzzle) / pier_rules.stone_speed;
            const Vec2 ahead = gull->center() + gull->movement() * flight;
            play_->point_at_screen({ahead.x, std::min(ahead.y, lowest_aim)});
            play_->tap_button("mouse:left");
            play_->step(steps_per_second / 2 - 2);
        }
        play_->step();
    }
    play_->step_until("the pier game is over", [&] { return !pier; });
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
