#pragma once

#include "butai/core/play.hpp"
#include "butai/graphics/sheet.hpp"

namespace butai {

/// Counts steps into frames. Hold one, `step` it in `update`, and copy `frame()` to the sprite.
class Animator {
public:
    /// Plays a tag of `sheet`, which must outlive that; an empty name plays every frame.
    /// A tag that is running carries on, so this can be called on every step. One that has finished starts again.
    void play(const Sheet& sheet, const Name& tag, Play mode = Play::loop);
    /// The same for cells of a plain grid. Throws if the frames are negative or in the wrong order.
    void play(const Animation& animation, Play mode = Play::loop);
    /// Goes back to the first frame.
    void restart();
    /// Scales time: 2 is twice as fast, 0 pauses. Throws outside 0 to 100.
    void set_speed(float speed);

    /// Lets a sixtieth of a second pass. True on the one step in which an animation that is played once finishes.
    bool step();

    /// The frame to show; 0 before anything was played.
    int frame() const { return frame_; }
    /// True when the last frame of an animation that is played once has had its time, and before anything was played.
    bool finished() const { return finished_; }
    /// Whether the animation of that name is running.
    bool playing(const Name& tag) const { return !finished_ && run_.tag == tag.hash(); }

private:
    struct Run {
        const Sheet* sheet = nullptr;
        std::uint64_t tag = 0;
        int from = 0;
        int to = 0;
        int milliseconds = 100;
        int passes = 0;
        Animation::Direction direction = Animation::Direction::forward;

        friend bool operator==(const Run&, const Run&) = default;
    };
    void start(const Sheet* sheet, const Animation& animation, Play mode);
    float frame_time() const;
    void advance();

    Run run_;
    float elapsed_ = 0;
    float speed_ = 1;
    int frame_ = 0;
    int heading_ = 1;
    int passes_done_ = 0;
    Play mode_ = Play::loop;
    bool finished_ = true;
};

}  // namespace butai
