#pragma once

#include "butai/scene/scene.hpp"
#include "butai/ui/menu.hpp"

namespace butai {

/// A scene of one menu, over the paused and dimmed game. Closing the menu takes this scene off the stack, and no other.
/// One with a title hides a `MenuScreen` just below it; one without pops up over it.
class MenuScreen : public Scene {
public:
    /// With an empty menu.
    explicit MenuScreen(MenuOptions options = {}, std::string name = "menu");
    /// Its menu. Throws once that is closed.
    Menu& menu() const { return *menu_; }

protected:
    /// Dims what is below.
    void render(Canvas& canvas) const override;

private:
    void show(bool shown);

    Handle<Menu> menu_;
};

/// Pushes a `MenuScreen`, and gives its menu to fill.
Menu& open_menu(Services& services, MenuOptions options = {});
/// Pushes a question with Yes and No, the cursor on No. It is closed before `yes` is called.
Menu& confirm(Services& services, Phrase question, std::function<void()> yes);

}  // namespace butai
