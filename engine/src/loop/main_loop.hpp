#pragma once

#include <limits>

#include "butai/graphics/canvas.hpp"
#include "loop/playthrough.hpp"
#include "loop/step_clock.hpp"

namespace butai::detail {

class Overlay;
class Watcher;

/// What the loop needs of the machine. Tests bring their own.
class Host {
public:
    enum class State { playing, paused, closed };

    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual StepClock::Time now() = 0;
    /// Hands the game what its devices have reported.
    virtual State poll() = 0;
    /// Makes the next frame ready.
    virtual void paint(const Canvas& canvas) = 0;
    /// Shows that frame, and returns when it is time for another.
    virtual void present() = 0;
};

/// What helps a developer while the loop runs. Either may be null.
struct Aids {
    Overlay* overlay = nullptr;
    Watcher* watcher = nullptr;
};

/// Steps a game until it is over or has run its steps.
class Loop {
public:
    explicit Loop(Playthrough& play, std::int64_t last_step = std::numeric_limits<std::int64_t>::max())
        : play_(play), last_step_(last_step) {}

    /// As fast as it can, drawing nothing.
    void run_headless();
    /// At 60 steps a second, drawing between steps at the display's rate.
    void run(Host& host, Aids aids = {});

    std::int64_t frames() const { return frames_; }
    /// The time spent making frames, without the wait for the display.
    StepClock::Time render_time() const { return render_time_; }

private:
    bool done() const { return play_.over() || play_.game().steps() >= last_step_; }

    void step(int count);
    void draw(Host& host, Canvas& canvas, float interpolation, bool unfocused);

    Playthrough& play_;
    Aids aids_;
    std::int64_t last_step_;
    std::int64_t frames_ = 0;
    StepClock::Time render_time_{};
};

}  // namespace butai::detail
