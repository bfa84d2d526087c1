#include "loop/main_loop.hpp"

#include "audio/audio_access.hpp"
#include "devtools/overlay.hpp"
#include "devtools/watcher.hpp"
#include "graphics/canvas_access.hpp"

namespace butai::detail {

namespace {

// A sign and not a word, so that it needs no font or translation.
void draw_pause_sign(Canvas& canvas) {
    CanvasAccess::begin_scene(canvas, {.background = Color{0, 0, 0, 110}});
    const Vec2 middle = canvas.size().half();
    for (const int left : {-14, 4}) canvas.fill(Rect{middle + Vec2{left, -16}, Size{10, 32}}, colors::white);
}

}  // namespace

void Loop::run_headless() {
    while (!done()) play_.step();
}

void Loop::run(Host& host, Aids aids) {
    aids_ = aids;
    Game& game = play_.game();
    Canvas canvas(game.assets(), game.view_size());
    StepClock clock;
    clock.restart(host.now());
    bool paused = false;
    while (!done()) {
        const Host::State state = host.poll();
        if (state == Host::State::closed) return;
        if (aids.watcher != nullptr) aids.watcher->update(host.now());
        const bool unfocused = state == Host::State::paused && !play_.replaying();
        const bool held = aids.overlay != nullptr && aids.overlay->paused();
        const bool was_paused = std::exchange(paused, unfocused || held);
        if (paused != was_paused) AudioAccess(game.audio()).set_paused(paused);

        if (paused || was_paused) {
            clock.restart(host.now());
            if (held) step(aids.overlay->take_steps());
        } else {
            step(clock.advance(host.now()));
        }
        // With --watch the focus is in an editor, and the sign would dim what one wants to see.
        draw(host, canvas, held ? 1 : clock.share(), unfocused && aids.watcher == nullptr);
        host.present();
    }
}

void Loop::step(int count) {
    for (; count > 0 && !done(); --count) {
        if (aids_.watcher == nullptr) {
            play_.step();
        } else if (!aids_.watcher->halted()) {
            aids_.watcher->guard([this] { play_.step(); });
        }
    }
}

void Loop::draw(Host& host, Canvas& canvas, float interpolation, bool unfocused) {
    const StepClock::Time start = host.now();
    if (aids_.watcher == nullptr) {
        play_.game().render(canvas, interpolation);
    } else {
        aids_.watcher->guard([&] { play_.game().render(canvas, interpolation); });
    }
    if (unfocused) draw_pause_sign(canvas);
    if (aids_.overlay != nullptr) aids_.overlay->draw(canvas);
    if (aids_.watcher != nullptr) aids_.watcher->draw(canvas);
    host.paint(canvas);
    const StepClock::Time taken = host.now() - start;
    if (aids_.overlay != nullptr) aids_.overlay->add_frame(std::chrono::duration<double>(taken).count());
    render_time_ += taken;
    ++frames_;
}

}  // namespace butai::detail
