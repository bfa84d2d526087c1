#include "boss/boss_camera.hpp"

#include <algorithm>

#include "boss/bellback.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect boss{-96, -116, 192, 136};  ///< What must show of him, from his feet: claws, bell and all.
    Rect hero{-20, -28, 40, 40};
    Rect hero_by_pool{-48, -72, 96, 92};  ///< With room for the bell that she swings.
    float bar = 44;       ///< What the boss's bar covers of the view's foot. It is kept free while there is room.
    float share = 0.08F;  ///< Of the way to its aim, gone in a step.
    int hand_back_steps = 45;
} camera_tuning;

/// The nearest place to `middle` for the middle of a view of `size` that shows all of `part`.
Vec2 showing(const Rect& part, Vec2 middle, Size size) {
    const Vec2 half = size.half();
    return {std::clamp(middle.x, part.right() - half.x, part.x + half.x),
            std::clamp(middle.y, part.bottom() - half.y, part.y + half.y)};
}

}  // namespace

BossCamera::BossCamera(const Bellback& boss) : boss_(boss) {}

void BossCamera::after_move(Step& /*step*/) {
    const Hero& hero = Place::of(scene()).hero();
    Scroller& scroller = scene().scroller();
    if (!boss_ || boss_->pose() == Name("defeated")) {
        // Not while people talk, as following would end a script's pan.
        if (!hero.active()) return;
        scroller.tuning.margin = ScrollerTuning{}.margin;
        scroller.follow(hero, Follow::look_ahead);
        scroller.pan_back(camera_tuning.hand_back_steps);
        return release();
    }
    const Size view = scroller.view().size();
    const Rect him = camera_tuning.boss.moved(boss_->center());
    const Rect her = (boss_->bell() != nullptr ? camera_tuning.hero_by_pool : camera_tuning.hero).moved(hero.center());
    const Vec2 aim{(std::min(him.x, her.x) + std::max(him.right(), her.right())) / 2,
                   (std::min(him.y, her.y) + std::max(him.bottom(), her.bottom()) + camera_tuning.bar) / 2};
    const Vec2 eased = following_ ? lerp(position(), aim, camera_tuning.share) : aim;
    set_position(showing(her, showing(him, eased, view), view), Arrival::smooth);

    // In each step of play, as the camera option would take the view away.
    if (following_ && !hero.active()) return;
    following_ = true;
    scroller.tuning.margin = view.half();
    scroller.follow(*this, Follow::margin);
}

}  // namespace isle
