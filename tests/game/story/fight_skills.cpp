// How the scripted player fights. It knows an enemy only by its answer to the anchor and by its warnings.
#include <algorithm>
#include <array>
#include <butai/rpg/door.hpp>

#include "adventurer.hpp"
#include "anchor/anchor.hpp"
#include "combat/warning.hpp"
#include "drop_skills.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"

namespace isle {

namespace {

constexpr struct {
    float too_close = 72;  ///< She runs past an enemy that is further off.
    float hurl_range = 270;
    float baiting_distance = 56;  ///< So near, an enemy on guard attacks, and so opens itself.
    float margin = 8;             ///< That she keeps from a warning.
    int last_moment = 5;          ///< Steps before an attack, when she rolls.
    int time_to_hook = 10;        ///< With so many steps left, she hooks the attacker instead.
    float pinned_within = 80;
    int patience = 300;       ///< Steps of stepping aside in one place.
    int time_to_let_go = 36;  ///< Of the Winch, which roots her.
} fighting;

bool is_foe(const Actor& actor) { return actor.has_tag("enemy") && actor.hittable(); }

const Warning* warning_over(const Scene& scene, Vec2 point, float margin, int least_age = 0) {
    const Warning* soonest = nullptr;
    for (const Warning& warning : scene.all<Warning>()) {
        if (warning.age() < least_age || !warning.covers(point, margin)) continue;
        if (soonest == nullptr || warning.steps_left() < soonest->steps_left()) soonest = &warning;
    }
    return soonest;
}

bool in_a_doorway(const Scene& scene, Vec2 point) {
    return std::ranges::any_of(scene.all<Door>(),
                               [&](const Door& it) { return it.bounds().grown(24).contains(point); });
}

// Toward the nearest unpainted ground that she can walk straight to; zero if there is none.
Vec2 way_out(const Hero& hero) {
    constexpr int directions = 8;
    std::array<bool, directions> barred{};
    for (int far = 6; far <= 200; far += 6) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 way = Vec2::from_angle(2 * math::pi * static_cast<float>(i) / directions) * far;
            const Vec2 there = hero.center() + way;
            barred.at(i) = barred.at(i) || !hero.fits_at(hero.position() + way) ||
                           ground_at(hero.scene(), there, 4) != Ground::firm || in_a_doorway(hero.scene(), there);
            if (!barred.at(i) && warning_over(hero.scene(), there, fighting.margin + 2) == nullptr)
                return way.normalized();
        }
    }
    return {};
}

}  // namespace

// True if it took her hands for this step.
bool Adventurer::defend() {
    if (evade()) return true;
    const Actor* enemy = nearest([&](const Actor& it) { return is_foe(it) && in_reach(it, fighting.too_close); });
    if (enemy != nullptr) {
        attack(*enemy);
    } else if (anchor().held() != nullptr) {
        hurl_at(nearest([&](const Actor& it) { return is_foe(it) && in_reach(it, fighting.hurl_range); }));
    } else {
        return false;
    }
    return true;
}

bool Adventurer::can_hook(const Actor& target) {
    const Vec2 heading = (target.center() - hero().center()).normalized();
    return target.hittable() && answer_of(target, heading) == Answer::light && target.as<Target>()->sting() == 0 &&
           in_reach(target, anchor().tuning.chain - 4);
}

void Adventurer::attack(const Actor& enemy) {
    if (evade()) return;
    if (const Actor* load = anchor().held()) {
        // An enemy would wriggle off the chain before she had walked to a far one.
        return hurl_at(load->has_tag("enemy") && !in_reach(enemy, fighting.hurl_range) ? nullptr : &enemy);
    }
    if (can_hook(enemy)) return throw_at(enemy);
    if (enemy.as<Target>()->sting() > 0 && count("drop") > 0) return drop_by(*this, enemy);
    const bool in_sight = in_reach(enemy, fighting.hurl_range);
    const auto loose = [&](const Actor& it) {
        return (is_foe(it) || (in_sight && it.has_tag("ammunition"))) && can_hook(it);
    };
    if (const Actor* load = nearest(loose)) return throw_at(*load);

    const Vec2 way = enemy.center() - hero().center();
    if (answer_of(enemy, way.normalized()) == Answer::heavy) return throw_at(enemy);
    if (in_reach(enemy, fighting.baiting_distance)) return face(way);
    if (warning_over(*place_, hero().center() + way.limited(12), fighting.margin) == nullptr) head_for(enemy);
}

// A lane that is painted again and again may bar her way for good. Then she takes her chance for a while.
bool Adventurer::has_lost_patience() {
    if (anchor().state() != Anchor::State::standby || distance(hero().center(), pinned_at_) > fighting.pinned_within) {
        pinned_at_ = hero().center();
        pinned_steps_ = 0;
    }
    return ++pinned_steps_ > fighting.patience;
}

// True if she is answering a warning: by hooking the attacker, stepping aside or rolling through.
bool Adventurer::evade() {
    const Warning* warning = warning_over(*place_, hero().center(), fighting.margin);
    if (warning == nullptr || has_lost_patience()) return false;
    const Actor* attacker = warning->source();
    const bool ready = anchor().state() == Anchor::State::standby &&
                       warning->steps_left() > fighting.time_to_hook + (late_press_ ? 0 : reactions.late);
    if (ready && attacker != nullptr && is_foe(*attacker) && can_hook(*attacker)) {
        throw_at(*attacker);
        return true;
    }
    if (anchor().state() == Anchor::State::winch) {
        if (warning->steps_left() < fighting.time_to_let_go) press("anchor");
        return true;
    }
    warning = warning_over(*place_, hero().center(), fighting.margin, reactions.late);
    if (warning == nullptr) return false;
    const Vec2 way = way_out(hero());
    const bool due = warning->steps_left() <= fighting.last_moment && warning->covers(hero().center(), 2);
    if (due && hero().can_dodge()) {
        dodge(way);
    } else {
        stick_ = way;
    }
    return true;
}

void Adventurer::dodge(Vec2 direction) {
    stick_ = direction;
    dodging_ = true;
    running_ = false;
}

// Holds back a press that is meant for a foe, and makes it later whatever has happened since.
void Adventurer::react_late() {
    constexpr std::array errors{1.0F, -0.4F, 0.1F, -1.0F, 0.6F, -0.7F, 0.3F};
    if (!place_ || !hero().active()) return late_press_.reset();
    if (button_ == Name("anchor") || button_ == Name("drop")) {
        const Actor* mark = button_ == Name("anchor") ? anchor().mark() : nullptr;
        const auto threatens = [&](const Actor& it) {
            return tough(it) && it.hittable() && in_reach(it, fighting.hurl_range);
        };
        if (!late_press_ && (mark != nullptr ? tough(*mark) : nearest(threatens) != nullptr)) {
            const Vec2 aim = mark != nullptr ? mark->center() - hero().center() : hero().facing();
            const float error = reactions.aim_error * errors.at(late_presses_++ % errors.size());
            late_press_ = LatePress{button_, aim.rotated(error), game().steps() + reactions.late};
        }
        if (late_press_) button_ = {};
    }
    if (!late_press_ || game().steps() < late_press_->due) return;
    button_ = late_press_->button;
    face(late_press_->aim);
    late_press_.reset();
}

// A load pulls her about, so she first steps clear of a door.
void Adventurer::whirl() {
    for (const Door& door : place_->all<Door>()) {
        if (door.bounds().grown(24).contains(hero().center()))
            return walk((hero().center() - door.center()).normalized());
    }
    face(Vec2::from_angle(anchor().angle()).perpendicular());
}

}  // namespace isle
