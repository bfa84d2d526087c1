// How the scripted player wins the pier game and beats the boss.
#include <cmath>

#include "adventurer.hpp"
#include "anchor/anchor.hpp"
#include "boss/bell.hpp"
#include "boss/bellback.hpp"
#include "boss/falling_stone.hpp"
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
        if (boss.phase() == Bellback::Phase::beaten || dodge(boss)) return;
        if (anchor().held() != nullptr) {
            if (!boss.reeling() && !boss.charging()) hurl_at(&boss);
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

// True if she is stepping out of the way of his charge, or of a stone.
bool Adventurer::dodge(const Bellback& boss) {
    const Vec2 at = hero().center();
    const Vec2 side = boss.facing().perpendicular();
    const float off_line = dot(at - boss.center(), side);
    if (boss.charging() && std::abs(off_line) < 80 && dot(at - boss.center(), boss.facing()) > 0) {
        const Vec2 away = side * (off_line < 0 ? -1 : 1);
        walk(hero().fits_at(hero().position() + away * (80 - std::abs(off_line))) ? away : -away);
        return true;
    }
    const FallingStone* stone = place_->nearest<FallingStone>(at, {}, 36);
    if (stone != nullptr) walk(stone->center() == at ? side : (at - stone->center()).normalized());
    return stone != nullptr;
}

}  // namespace isle
