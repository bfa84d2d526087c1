#pragma once

#include "butai/input/input.hpp"
#include "butai/scene/actor.hpp"

namespace butai {

/// Gives `Input` its on-screen buttons, and draws them, while the mouse or a finger is in use. They are taken away
/// during a conversation and under another scene, where they would swallow taps. Spawn one in a scene.
class ScreenButtons : public Actor {
public:
    /// Each shows the tag of its action in `Theme::screen_buttons`, or else the action's name.
    explicit ScreenButtons(std::vector<ScreenButton> buttons);
    /// Whether they are on the screen.
    bool shown() const { return shown_; }
    /// Shows or hides them. `set_visible(false)` takes them away too.
    void after_move(Step& step) override;
    /// Draws them, in the screen pass.
    void render(Canvas& canvas) const override;

private:
    void show(bool shown);

    std::vector<ScreenButton> buttons_;
    bool shown_ = false;
};

}  // namespace butai
