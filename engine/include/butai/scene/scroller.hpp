#pragma once

#include <optional>
#include <vector>

#include "butai/core/handle.hpp"
#include "butai/core/random.hpp"
#include "butai/core/shapes.hpp"

namespace butai {

class Actor;
class Scene;

/// How a scroller keeps its target in view.
enum class Follow : std::uint8_t {
    centered,    ///< In the middle.
    look_ahead,  ///< Off the middle, so that more shows where it faces.
    margin,      ///< The view moves only when a target nears its edge.
};

/// A scroller's numbers.
struct ScrollerTuning {
    Vec2 look_ahead{84, 63};  ///< How many more pixels show ahead.
    Vec2 pace{1.25F, 1};      ///< How fast the view closes on its aim, times the target's walk speed.
    Vec2 margin{96, 96};      ///< How far from the view's edges `Follow::margin` keeps its targets.
};

/// A scene's camera. It follows where its target really went, so a bump never shakes the view, and stays inside the
/// scene. A scene smaller than the view is centered.
class Scroller {
public:
    ScrollerTuning tuning;  ///< Change it at any time.

    /// Follows `target` alone, and ends a pan. Before the scene's first step, and after a teleport, the view snaps.
    void follow(const Actor& target, Follow mode = Follow::centered);
    /// Keeps `target` in view too, as `Follow::margin` does, which this switches to. If not all fit, it centers them.
    void also_follow(const Actor& target);
    /// Follows nobody, and stays.
    void stop_following();
    /// Jumps to where following would settle.
    void snap();

    /// What is added to a world position to give a screen position, before the zoom.
    Vec2 offset() const { return offset_; }
    /// The offset that a frame is drawn with: between those of the last two steps, and shaken.
    Vec2 drawn_offset(float interpolation) const;
    /// Puts the view there. It follows on from that place.
    void set_offset(Vec2 offset);
    /// The part of the world that shows.
    Rect view() const;
    /// Screen pixels for each world pixel; 1 at first.
    float zoom() const { return zoom_; }
    /// Zooms about the middle of the view. Throws unless `zoom` is from 1/64 to 64.
    void set_zoom(float zoom);

    /// Glides until `point` is in the middle, and stays there until `pan_back`.
    void pan_to(Vec2 point, int steps);
    /// Glides back to following.
    void pan_back(int steps);
    /// Keeps the view inside `room`, gliding there over `steps`.
    void lock_to(const Rect& room, int steps = 0);
    /// Gives the view the whole scene again, gliding over `steps`.
    void unlock(int steps = 0);
    /// Whether a glide is under way.
    bool gliding() const { return glide_gone_ < glide_steps_; }
    /// Shakes the picture by up to `pixels`, dying away over `steps`. `offset` and `view` do not change.
    void shake(float pixels, int steps);

private:
    friend class Scene;
    struct Target {
        Handle<const Actor> actor;
        Vec2 seen_at;
        unsigned teleports = 0;
    };

    explicit Scroller(const Scene& scene) : scene_(scene) {}
    void step();
    void step_shake();
    void hold();
    Size view_size() const;
    Vec2 aim() const;
    Vec2 chased(const Target& target) const;
    Vec2 within_margins(Vec2 offset) const;
    Vec2 clamped(Vec2 offset) const;
    void glide(int steps);
    void jump_to(Vec2 offset);

    const Scene& scene_;
    std::vector<Target> targets_;
    Follow mode_ = Follow::centered;
    std::optional<Vec2> panned_to_;
    std::optional<Rect> room_;
    Vec2 offset_;
    Vec2 previous_;
    Vec2 goal_;  // Where following has the view; a glide leads to it.
    Vec2 glide_from_;
    int glide_steps_ = 0;
    int glide_gone_ = 0;
    float zoom_ = 1;
    bool placed_ = false;  // False until the first step or `set_offset`: so long, it snaps.
    float shake_ = 0;
    float shake_decay_ = 0;
    Vec2 shaken_;
    Random shake_random_;
};

}  // namespace butai
