#include "scenes/letterbox.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/ease.hpp>
#include <butai/scene/scene.hpp>
#include <butai/ui/theme.hpp>
#include <utility>

namespace isle {

namespace {
constexpr float bar_height = 34;
constexpr float bar_speed = 1.0F / 16;
constexpr float caption_fade_steps = 20;
}  // namespace

Letterbox& Letterbox::of(Scene& scene) {
    Letterbox* bars = scene.first<Letterbox>();
    return bars != nullptr ? *bars : scene.spawn<Letterbox>();
}

Letterbox::Letterbox() { set_layer(hud_layer); }

void Letterbox::set_caption(std::string key) {
    caption_ = std::move(key);
    caption_steps_ = 0;
}

void Letterbox::update(Step& /*step*/) {
    const bool talking = DialogueBox::in(scene()) != nullptr;
    closed_ = std::clamp(closed_ + (talking ? bar_speed : -bar_speed), 0.0F, 1.0F);
    ++caption_steps_;
    show_interface(closed_ == 0);
    if (closed_ == 0) release();
}

void Letterbox::show_interface(bool shown) {
    for (Actor& part : scene().all(interface_tag)) part.set_visible(shown);
}

void Letterbox::render(Canvas& canvas) const {
    const Size view = canvas.size();
    const float height = bar_height * ease::out_quad(closed_);
    const Color ink = scene().service<Theme>().well;
    canvas.set_pass(Pass::screen);
    canvas.fill(Rect{0, 0, view.width, height}, ink);
    canvas.fill(Rect{0, view.height - height, view.width, height}, ink);
    if (caption_.empty()) return;
    TextStyle style = caption_style(scene().services());
    style.color = style.color.faded(std::min(static_cast<float>(caption_steps_) / caption_fade_steps, 1.0F));
    canvas.text(scene().service<Strings>().styled(caption_), {view.width / 2, view.height - height + 10}, style);
}

}  // namespace isle
