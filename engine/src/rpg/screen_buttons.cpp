#include "butai/rpg/screen_buttons.hpp"

#include "butai/graphics/sheet.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/scene/scene.hpp"
#include "ui/button_artist.hpp"
#include "ui/drawing.hpp"

namespace butai {

namespace {

// A button is faint while a player or an enemy is behind it, and until a mouse comes near.
float opacity_of(const Scene& scene, const ScreenButton& button) {
    constexpr float margin = 24;
    const Scroller& scroller = scene.scroller();
    const Rect area = button.area.grown(margin);
    const Input& input = scene.input();
    const bool mouse = input.device() == Device::mouse;
    if (mouse && area.contains(input.pointer().screen)) return 0.85F;
    for (const char* tag : {"player", "enemy"}) {
        for (const Actor& actor : scene.all<Actor>(tag)) {
            if (area.contains((actor.center() - scroller.view().top_left()) * scroller.zoom())) return 0.3F;
        }
    }
    return mouse ? 0.4F : 0.85F;
}

void draw_screen_button(Canvas& canvas, const detail::UiPainter& painter, const ScreenButton& button, bool held,
                        float opacity) {
    const Rect area = button.area.moved({0, held ? 1 : 0});
    const Name& sheet = painter.theme.screen_buttons;
    if (!sheet.empty() && painter.assets.get<Sheet>(sheet).has_tag(button.action)) {
        const Sprite face{.image = sheet,
                          .frame = painter.assets.get<Sheet>(sheet).tag(button.action).from,
                          .opacity = held ? 1 : opacity,
                          .flash = held ? 0.25F : 0};
        return canvas.draw(face, area.center() - measure(painter.assets, face).half());
    }
    (held ? painter.theme.plate : painter.theme.panel).draw(canvas, area);
    painter.write(canvas, detail::action_name(button.action), area.grown(-3), painter.ink(true, held), Align::center);
}

}  // namespace

ScreenButtons::ScreenButtons(std::vector<ScreenButton> buttons) : buttons_(std::move(buttons)) {
    set_layer(detail::interface_layer - 1);
    const auto withdraw = [this] {
        show(false);
        scene().service<detail::HiddenScreenButtons>().actions.clear();
    };
    on<Released>(withdraw);
    on<Spawned>([this, withdraw] {
        listen<Covered>(scene(), withdraw);
        listen<Left>(scene(), withdraw);
    });
}

void ScreenButtons::show(bool shown) {
    if (std::exchange(shown_, shown) == shown) return;
    scene().services().input().set_screen_buttons(shown ? buttons_ : std::vector<ScreenButton>{});
}

void ScreenButtons::after_move(Step& step) {
    const Device device = step.input().device();
    const bool pointing = device == Device::mouse || device == Device::touch;
    const bool wanted = pointing && visible() && &scene().services().scene() == &scene();
    const bool talking = DialogueBox::in(scene()) != nullptr;
    show(wanted && !talking);
    auto& hidden = scene().service<detail::HiddenScreenButtons>().actions;
    hidden.clear();
    if (!wanted || !talking) return;
    for (const ScreenButton& button : buttons_) hidden.push_back(button.action);
}

void ScreenButtons::render(Canvas& canvas) const {
    if (!shown_) return;
    canvas.set_pass(Pass::screen);
    const detail::UiPainter painter(scene().services());
    for (const ScreenButton& button : buttons_) {
        draw_screen_button(canvas, painter, button, scene().input().held(button.action), opacity_of(scene(), button));
    }
}

}  // namespace butai
