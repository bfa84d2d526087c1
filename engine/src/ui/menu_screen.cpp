#include "butai/ui/menu_screen.hpp"

#include "butai/ui/theme.hpp"

namespace butai {

MenuScreen::MenuScreen(MenuOptions options, std::string name) : Scene(std::move(name)) {
    set_below(Below::paused);
    if (!options.title.empty()) {
        on<Entered>([this] {
            const std::vector<Scene*> scenes = services().scenes();
            auto* below = scenes.size() > 1 ? dynamic_cast<MenuScreen*>(scenes[scenes.size() - 2]) : nullptr;
            if (below != nullptr) below->show(false);
        });
    }
    on<Uncovered>([this] { show(true); });
    menu_ = spawn<Menu>(std::move(options));
    menu_->on<MenuClosed>([this] { services().pop(*this); });
    menu_->on<Released>([this] { services().pop(*this); });
}

void MenuScreen::show(bool shown) {
    if (menu_) menu_->set_visible(shown);
}

void MenuScreen::render(Canvas& canvas) const {
    if (!menu_ || !menu_->visible()) return;
    canvas.set_pass(Pass::screen);
    canvas.fill(Rect{{}, canvas.size()}, service<Theme>().veil);
}

Menu& open_menu(Services& services, MenuOptions options) {
    return services.push<MenuScreen>(std::move(options)).menu();
}

Menu& confirm(Services& services, Phrase question, std::function<void()> yes) {
    constexpr float width = 280;
    Menu& menu = services.push<MenuScreen>(MenuOptions{.columns = 2, .width = width}, "confirmation").menu();
    menu.add(ui::Label(std::move(question), Align::center));
    menu.add(ui::Button("butai.yes",
                        [&menu, yes = std::move(yes)] {
                            menu.close();
                            if (yes) yes();
                        }))
        .align = Align::center;
    menu.add(ui::Button("butai.no", [&menu] { menu.close(); })).align = Align::center;
    menu.select(menu.count() - 1);
    return menu;
}

}  // namespace butai
