#include "app/loop.hpp"

#include "audio/audio_access.hpp"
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

void Loop::run(Host& host) {
    Game& game = play_.game();
    Canvas canvas(game.assets(), game.view_size());
    StepClock clock;
    clock.restart(host.now());
    bool paused = false;
    while (!done()) {
        const Host::State state = host.poll();
        if (state == Host::State::closed) return;
        const bool was_paused = std::exchange(paused, state == Host::State::paused && !play_.replaying());
        if (paused != was_paused) AudioAccess(game.audio()).set_paused(paused);

        if (paused || was_paused) {
            clock.restart(host.now());
        } else {
            for (int due = clock.advance(host.now()); due > 0 && !done(); --due) play_.step();
        }

        const StepClock::Time start = host.now();
        game.render(canvas, clock.share());
        if (paused) draw_pause_sign(canvas);
        host.paint(canvas);
        render_time_ += host.now() - start;
        ++frames_;
        host.present();
    }
}

}  // namespace butai::detail
