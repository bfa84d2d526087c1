#pragma once

#include "devtools/overlay.hpp"
#include "devtools/watcher.hpp"
#include "loop/main_loop.hpp"

namespace butai::detail {

/// The main loop under the debug overlay, which can pause the game and step it by hand.
class OverlayLoop : public MainLoop {
public:
    OverlayLoop(GameInstance& instance, Host& host, Overlay& overlay) : MainLoop(instance, host), overlay_(overlay) {}

protected:
    int steps_due() override {
        if (!overlay_.paused()) return MainLoop::steps_due();
        advance_clock(true);
        return overlay_.take_steps();
    }
    void render() override {
        const StepClock::Time before = render_stats().time;
        MainLoop::render();
        overlay_.add_frame(std::chrono::duration<double>(render_stats().time - before).count());
    }
    void draw(Canvas& canvas, float interpolation) override {
        draw_game(canvas, overlay_.paused() ? 1 : interpolation);
        overlay_.draw(canvas);
    }
    virtual void draw_game(Canvas& canvas, float interpolation) { MainLoop::draw(canvas, interpolation); }

private:
    Overlay& overlay_;
};

/// The loop of `--watch`: it reloads changed files between steps, and shows an error instead of exiting.
class WatchLoop final : public OverlayLoop {
public:
    WatchLoop(GameInstance& instance, Host& host, Overlay& overlay, Watcher& watcher)
        : OverlayLoop(instance, host, overlay), game_(instance.game()), host_(host), watcher_(watcher) {}

private:
    void step(int count) override {
        watcher_.update(host_.now());
        if (!watcher_.halted()) watcher_.guard([this, count] { OverlayLoop::step(count); });
    }
    void draw(Canvas& canvas, float interpolation) override {
        OverlayLoop::draw(canvas, interpolation);
        watcher_.draw(canvas);
    }
    // No pause sign: the focus is in an editor, and the sign would dim what one wants to see.
    void draw_game(Canvas& canvas, float interpolation) override {
        watcher_.guard([&] { game_.render(canvas, interpolation); });
    }

    const Game& game_;
    Host& host_;
    Watcher& watcher_;
};

}  // namespace butai::detail
