#include "charms/prize_charms.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "charms/burst.hpp"
#include "charms/charms.hpp"
#include "enemies/enemy.hpp"

namespace isle {

namespace {
constexpr struct {
    int moon_damage = 2;
    int moon_slack = 2;  ///< The half hearts that she may lack, with its pair.
    float powder_reach = 70;
    int powder_damage = 2;
    int thistle_daze_steps = 50;
    float eel_reach = 150;
    int eel_daze_steps = 60;
    int arc_steps = 18;
    Color powder = Color::hex(0xF9B93F);
    Color spark = Color::hex(0xC4F3E8);
} prize_tuning;
}  // namespace

PrizeCharms::PrizeCharms(Hero& hero) : hero_(hero) {
    set_layer(1);
    listen<Hurled>(hero.scene(), [this](const Hurled& hurled) { on_hurl(hurled); });
    listen<LoadHit>(hero.scene(), [this](const LoadHit& hit) { on_hit(hit); });
}

void PrizeCharms::update(Step& /*step*/) { arc_shown_.step(); }

void PrizeCharms::on_hurl(const Hurled& hurled) {
    spent_ = false;
    const int lacking = hero_.life().maximum() - hero_.life().value();
    const bool hale =
        has_pair(hero_, "waning") ? lacking <= prize_tuning.moon_slack : lacking == 0 && wears(hero_, "moon_charm");
    if (!hale || hurled.force == Force::toss) return;
    hurled.load.bonus_damage += prize_tuning.moon_damage;
    show_token(hero_, "moon_charm");
}

void PrizeCharms::on_hit(const LoadHit& hit) {
    auto* enemy = hit.victim.as<Enemy>();
    if (enemy == nullptr || hit.outcome != Outcome::landed) return;
    if (hit.blow.kind == Blow::Kind::swing && wears(hero_, "thistle_charm")) {
        enemy->daze(prize_tuning.thistle_daze_steps);
        show_token(hero_, "thistle_charm");
    }
    if (hit.blow.kind != Blow::Kind::hurl || std::exchange(spent_, true)) return;
    if (hit.load.owner().as<Enemy>() == nullptr && wears(hero_, "powder_charm")) {
        play_sound(hit.victim, "sounds/powder.wav");
        show_token(hero_, "powder_charm");
        scene().spawn<Burst>(Circle{enemy->center(), prize_tuning.powder_reach},
                             BurstEffect{.color = prize_tuning.powder, .damage = prize_tuning.powder_damage});
    }
    if (wears(hero_, "eel_charm") || has_pair(hero_, "dynamo")) arc_from(*enemy);
}

void PrizeCharms::arc_from(const Actor& victim) {
    std::vector<const Actor*> struck{&victim};
    arc_ = {victim.center()};
    for (int jumps = has_pair(hero_, "dynamo") ? 4 : 2; jumps > 0; --jumps) {
        Enemy* next = nullptr;
        float nearest = prize_tuning.eel_reach;
        for (Enemy& enemy : scene().all<Enemy>("enemy")) {
            const float away = distance(enemy.center(), arc_.back());
            if (away >= nearest || !enemy.hittable() || std::ranges::count(struck, &enemy) > 0) continue;
            nearest = away;
            next = &enemy;
        }
        if (next == nullptr) return;
        next->take({Blow::Kind::blast, 1, (next->center() - arc_.back()).normalized(), this});
        next->daze(prize_tuning.eel_daze_steps);
        struck.push_back(next);
        arc_.push_back(next->center());
        arc_shown_.start(prize_tuning.arc_steps);
        show_token(hero_, "eel_charm");
    }
}

void PrizeCharms::render(Canvas& canvas) const {
    if (arc_shown_.ready()) return;
    constexpr int kinks = 6;
    canvas.set_pass(Pass::unlit);
    for (std::size_t jump = 1; jump < arc_.size(); ++jump) {
        const Vec2 side = (arc_[jump] - arc_[jump - 1]).normalized().perpendicular() * 7;
        Vec2 from = arc_[jump - 1];
        for (int kink = 1; kink <= kinks; ++kink) {
            const Vec2 along = lerp(arc_[jump - 1], arc_[jump], static_cast<float>(kink) / kinks);
            const Vec2 to = (kink + arc_shown_.steps_left() / 3) % 2 == 0 ? along + side : along - side;
            canvas.line(from + waist_height, to + waist_height, prize_tuning.spark, 3);
            from = to;
        }
    }
}

}  // namespace isle
