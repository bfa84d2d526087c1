#include "kit/things/camera_glance.hpp"

#include <algorithm>
#include <utility>

#include "butai/kit/hero.hpp"
#include "butai/rpg/dialogue_box.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    float rim = 28;         ///< What is this near the view's edge counts as unseen.
    float shared_rim = 60;  ///< A view that shows the hero too has both this far from its edges.
    float speed = 16;       ///< Pixels a step.
    int fewest_steps = 18;
    int most_steps = 28;
    int stay_steps = 38;
    int back_steps = 20;
    int free_steps = 14;  ///< The hero is let go this long before the camera is back.
    float safe_distance = 150;
} glance_tuning;

bool hero_can_wait(const Scene& scene) {
    const auto* hero = scene.first<kit::Hero>();
    if (hero == nullptr || hero->life().guard_steps_left() > 0 || DialogueBox::in(scene) != nullptr) return false;
    const auto threatens = [&](const Actor& enemy) {
        return enemy.hittable() && distance(enemy.center(), hero->center()) < glance_tuning.safe_distance;
    };
    return std::ranges::none_of(scene.all<Actor>("enemy"), threatens) &&
           std::ranges::none_of(scene.all<Actor>("boss"), threatens);
}

// Whether a view about `middle` has `point` at least `rim` inside its edges.
bool shows(const Scene& scene, Vec2 middle, Vec2 point, float rim) {
    const Size view = scene.scroller().view().size();
    return Rect{middle - view.half(), view}.grown(-rim).contains(point);
}

}  // namespace

bool CameraGlance::is_called_for(Scene& scene, Vec2 point) {
    return !scene.scroller().view().grown(-glance_tuning.rim).contains(point) && hero_can_wait(scene) &&
           scene.first<kit::Hero>()->active();
}

CameraGlance::CameraGlance(Scene& scene, Vec2 point)
    : point_(point),
      travel_steps_(
          std::clamp(static_cast<int>(distance(scene.scroller().view().center(), point) / glance_tuning.speed),
                     glance_tuning.fewest_steps, glance_tuning.most_steps)),
      middle_(point) {
    kit::Hero& hero = *scene.first<kit::Hero>();
    const Vec2 between = lerp(hero.center(), point, 0.5F);
    holds_hero_ = !shows(scene, between, hero.center(), glance_tuning.shared_rim);
    if (holds_hero_) {
        hold_ = hero.hold();
    } else {
        middle_ = between;
    }
    scene.scroller().pan_to(middle_, travel_steps_);
}

void CameraGlance::on_arrival(std::function<void()> show) {
    shows_.push_back(std::move(show));
    if (steps_ >= travel_steps_) arrive();
}

void CameraGlance::arrive() {
    for (const auto& show : std::exchange(shows_, {})) show();
}

bool CameraGlance::step(Scene& scene) {
    const int turn_at = travel_steps_ + glance_tuning.stay_steps;
    const bool cut_short =
        !hero_can_wait(scene) || (!holds_hero_ && !shows(scene, middle_, scene.first<kit::Hero>()->center(), 0));
    ++steps_;
    if (steps_ == travel_steps_ || cut_short) arrive();
    if (steps_ == turn_at || (cut_short && steps_ < turn_at)) scene.scroller().pan_back(glance_tuning.back_steps);
    return !cut_short && steps_ < turn_at + glance_tuning.back_steps - glance_tuning.free_steps;
}

}  // namespace butai::detail
