#include "combat/lesson.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/hero.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/scene/scene.hpp>
#include <butai/text/strings.hpp>
#include <cmath>
#include <utility>

namespace isle {

namespace {
constexpr struct {
    int steps = 210;
    int pointing_steps = 70;
    int stop = 8;          ///< The fight stands still so long, for her to look up.
    float above = 96;      ///< The higher of Mina and the subject.
    float below = 40;      ///< The lower of them, if there is no room above.
    float top_room = 84;   ///< For the hearts.
    float foot_room = 56;  ///< For a boss's bar, or a thought.
    Vec2 padding{12, 4};
    Color stem = Color::hex(0xF9B93F);
} lesson_look;
}  // namespace

void teach(Actor& subject, const std::string& name) {
    Scene& scene = subject.scene();
    auto& variables = scene.state<Variables>();
    if (variables.flag("taught_" + name) || scene.first<Lesson>() != nullptr) return;
    if (!scene.scroller().view().contains(subject.center())) return;
    variables.set("taught_" + name, true);
    scene.spawn<Lesson>(subject, "lesson." + name);
    scene.hit_stop(lesson_look.stop);
}

Lesson::Lesson(Actor& subject, std::string key) : subject_(subject), key_(std::move(key)) {
    set_layer(hud_layer + 1);
    const Vec2 at = subject.center();
    const auto* hero = subject.scene().first<kit::Hero>();
    const float hers = hero != nullptr ? hero->center().y : at.y;
    const float over = std::min(at.y, hers) - lesson_look.above;
    const Rect view = subject.scene().scroller().view();
    const bool fits = over > view.y + lesson_look.top_room;
    on_screen_ = {at.x - view.x, (fits ? over : std::max(at.y, hers) + lesson_look.below) - view.y};
}

void Lesson::update(Step& /*step*/) {
    const auto* hero = scene().first<kit::Hero>();
    if (++age_ > lesson_look.steps || hero == nullptr || !hero->active()) release();
}

void Lesson::render(Canvas& canvas) const {
    const StyledText words = scene().service<Strings>().styled(key_);
    const TextStyle style = caption_style(scene().services());
    const Size text = drawn_size(canvas.assets(), words, style);
    const Size size{text.width + 2 * lesson_look.padding.x, text.height + 2 * lesson_look.padding.y};
    const Rect view = scene().scroller().view();
    const Vec2 wanted = on_screen_ - Vec2{size.width / 2, 0};
    const Vec2 corner{std::floor(std::max(4.0F, std::min(wanted.x, view.width - size.width - 4))),
                      std::floor(std::max(lesson_look.top_room,
                                          std::min(wanted.y, view.height - size.height - lesson_look.foot_room)))};
    const Rect plate{corner, size};
    canvas.set_pass(Pass::screen);
    if (subject_ && age_ < lesson_look.pointing_steps) {
        const Vec2 feet = subject_->center() - Vec2{view.x, view.y};
        canvas.line(plate.center(), feet + Vec2{0, feet.y > plate.y ? -52 : 12}, lesson_look.stem, 2);
    }
    draw_label_plate(canvas, plate);
    canvas.text(words, {plate.center().x, plate.y + lesson_look.padding.y}, style);
}

}  // namespace isle
