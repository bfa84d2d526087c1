#pragma once

#include <string_view>

#include "butai/graphics/animator.hpp"

namespace butai {

class SpriteActor;

/// To an actor, when a pose that is played once has run to its end. One that is cut short emits nothing.
struct PoseEnded {
    Name pose{};  ///< As it was asked for, with no direction: "attack".
};

/// Chooses a sprite's frames from its Aseprite sheet. A `Character` holds one, and any other `SpriteActor` can.
///
/// Five poses are known: `death` outranks `hurt`, that `attack`, that `walk` and that `idle`. Any other tag of the
/// sheet is a pose too, and ranks as `attack` does. A pose shows the tag `<pose>_down`, `_left`, `_right` or `_up` by
/// the facing, or else `<pose>`. One of the five that the sheet lacks shows `idle`; any other throws.
class Poses {
public:
    /// Asks for a pose. `attack`, `hurt`, `death` and tags with a repeat count play once, to their end; the rest loop,
    /// and must be asked for in each step. The higher rank wins, then the later. The running one does not restart.
    void play(const Name& pose) { ask({pose, std::nullopt}); }
    /// The same, saying whether it loops.
    void play(const Name& pose, Play mode) { ask({pose, mode}); }
    /// Forgets the pose and the request, even `death`.
    void reset() { *this = {}; }
    /// Takes up the request, or falls back to `idle`; sets the actor's frame; and lets a step pass. Call it once a
    /// step.
    void step(SpriteActor& actor);

    /// The pose that shows.
    const Name& pose() const { return pose_; }
    /// Whether a pose that is played once has run to its end. Only `death` stays so.
    bool finished() const { return mode_ == Play::once && animator_.finished(); }

private:
    struct Request {
        Name pose;
        std::optional<Play> mode;
    };
    void ask(Request request);
    bool gives_way_to(const Request& request) const;
    const Animation& tag() const;

    std::optional<Request> request_;
    Name pose_ = "idle";
    Play mode_ = Play::loop;
    std::string_view suffix_;
    std::uint64_t image_ = 0;
    const Sheet* sheet_ = nullptr;
    Animator animator_;
};

}  // namespace butai
