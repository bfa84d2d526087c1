#include "combat/lesson.hpp"

#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/hero.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/notices.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

namespace isle {

namespace {
constexpr struct {
    int steps = 270;
    int pointing_steps = 120;
    int stop = 8;      ///< The fight stands still so long, for her to look up.
    float above = 58;  ///< From the subject's feet to the arrow that marks it.
    Color gold = Color::hex(0xF9B93F);
    Color ink = Color::hex(0x1B1528);
} lesson_look;
}  // namespace

void teach(Actor& subject, const std::string& name, std::function<bool()> still_true) {
    Scene& scene = subject.scene();
    auto& variables = scene.state<Variables>();
    if (variables.flag("taught_" + name) || scene.first<Lesson>() != nullptr) return;
    if (!scene.scroller().view().contains(subject.center())) return;
    variables.set("taught_" + name, true);
    const Handle<Lesson> lesson(scene.spawn<Lesson>(subject, "lesson." + name, std::move(still_true)));
    Notices::of(scene).think(Phrase(lesson->key()), [lesson] { return static_cast<bool>(lesson); });
    scene.hit_stop(lesson_look.stop);
}

Lesson::Lesson(Actor& subject, std::string key, std::function<bool()> still_true)
    : subject_(subject), key_(std::move(key)), still_true_(std::move(still_true)) {
    set_layer(hud_layer - 1);
}

void Lesson::update(Step& /*step*/) {
    const auto* hero = scene().first<kit::Hero>();
    const bool holds =
        subject_ && scene().scroller().view().contains(subject_->center()) && (!still_true_ || still_true_());
    if (++age_ > lesson_look.steps || !holds || hero == nullptr || !hero->active()) release();
}

void Lesson::render(Canvas& canvas) const {
    if (!subject_ || age_ >= lesson_look.pointing_steps) return;
    const Vec2 tip = subject_->center() - Vec2{0, lesson_look.above - static_cast<float>(age_ / 10 % 2 * 2)};
    canvas.set_pass(Pass::unlit);
    for (int row = 0; row < 7; ++row) {
        canvas.fill(Rect{tip - Vec2{row + 1, row}, {2 * row + 2, 1}}, lesson_look.ink);
        if (row < 6) canvas.fill(Rect{tip - Vec2{row, row}, {2 * row, 1}}, lesson_look.gold);
    }
}

}  // namespace isle
