// What goblins do for each other, and what they learn.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>

#include "combat/footway.hpp"
#include "combat/lesson.hpp"
#include "enemies/goblin.hpp"

namespace isle {

namespace {
constexpr struct {
    int braced_steps = 480;  ///< For which a pack remembers a Drop.
    int hop_steps = 20;
    float hop_height = 26;
    float run = 1.7F;  ///< Times its walk.
    float rescue_range = 170;
    float rescue_from = 0.15F;  ///< Of the friend's struggle: she has had time to begin a swing.
    float slow_load = 2;        ///< Nobody goes near a faster one.
    float arm = 30;
    int tug = 2;  ///< The steps of struggle that a step of tugging adds.
    float ball_range = 130;
    float kick_from = 90;  ///< Nearer her than this, it would rather leap.
    float boot = 36;       ///< Not so near that the pack's drift would keep it from there.
    int longest_run_up = 110;
    int back_swing = 24;  ///< Of the pose `kick`.
    int kick_wait = 300;
} tricks;
}  // namespace

// The first Drop catches them all. Then the whole pack knows it for a while.
bool Goblin::hops_over(const Blow& blow) {
    const bool her_drop =
        blow.kind == Blow::Kind::pound && blow.source != nullptr && blow.source->as<Hero>() != nullptr;
    if (!her_drop || life().dead()) return false;
    const bool knows = !braced_.ready() && braced_.steps_left() < tricks.braced_steps;
    for (Goblin& other : scene().all<Goblin>("enemy")) {
        if (other.braced_.ready() && (other.hunting() || &other == this)) other.braced_.start(tricks.braced_steps);
    }
    if (!knows || !nimble() || dazed() || scared()) return false;
    hop_.start(tricks.hop_steps);
    teach(*this, "hop");
    return true;
}

float Goblin::height() const {
    return std::max(Enemy::height(),
                    hopping() ? hop(hop_.steps_left(), tricks.hop_steps, tricks.hop_height) : -size().height);
}

// True if that took this step.
bool Goblin::tug_at_a_friend() {
    for (Goblin& other : scene().all<Goblin>("enemy")) {
        Load& load = other.carried();
        if (!load.held() || load.struggle() < tricks.rescue_from || load.pace() > tricks.slow_load) continue;
        const Vec2 way = other.center() - center();
        if (way.length() > tricks.rescue_range || !footway_between(scene(), center(), other.center())) continue;
        face(way);
        if (way.length() > tricks.arm) {
            move_by(steer_around_walkers(*this, facing()) * speed() * tricks.run);
            return true;
        }
        load.loosen(tricks.tug);
        act_out("tug");
        if (scene().steps() % 10 == 0) Effects::of(scene()).show("sprites/dust_puff.json", center());
        teach(*this, "tug");
        return true;
    }
    return false;
}

// It runs round behind the urchin, and boots it down a lane at her. True if that took this step.
bool Goblin::kick_an_urchin(const Hero& hero) {
    if (!ball_ && kick_wait_.ready() && distance(center(), hero.center()) > tricks.kick_from) {
        Urchin* near = scene().nearest<Urchin>(center(), "enemy", tricks.ball_range);
        if (near != nullptr && near->can_be_kicked_at(hero) && !near->teed_up() &&
            footway_between(scene(), center(), near->center())) {
            ball_ = *near;
            run_up_steps_ = 0;
        }
    }
    if (!ball_) return false;
    kick_wait_.start(tricks.kick_wait);
    if (ball_->kicked()) {
        face(ball_->facing());
        if (ball_->warning_steps() <= tricks.back_swing) act_out("kick");
        if (!ball_->winding_up()) ball_ = {};
        return true;
    }
    if (!ball_->can_be_kicked_at(hero) || ++run_up_steps_ > tricks.longest_run_up) {
        ball_ = {};
        return false;
    }
    ball_->tee_up();
    const Vec2 way = ball_->center() + (ball_->center() - hero.center()).normalized() * tricks.boot - center();
    if (way.length() > tricks.boot / 2) {
        face(way);
        move_by(steer_around_walkers(*this, facing()) * speed() * tricks.run);
    } else if (!gapes() && !must_wait()) {
        ball_->kick_at(hero);
    }
    return true;
}

}  // namespace isle
