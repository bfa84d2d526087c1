#pragma once

#include <optional>
#include <string>

#include "butai/scene/scene.hpp"

namespace butai::detail {

/// The last actor that a player used, kept with each scene. A conversation that starts in that step is with it.
struct LastInteraction {
    Handle<const Actor> target;
    std::int64_t step = -1;
};

/// The point that a conversation has sent the camera to, kept with each scene. The box keeps clear of it.
struct CameraSubject {
    std::optional<Vec2> point{};
};

/// The actor in view that `character`, a speaker's name in the script, stands for. Null if there is none, or it is a
/// player.
const Actor* find_speaker(const Scene& scene, const std::string& character);

/// Where the dialogue box is in the view.
struct DialoguePlacement {
    bool at_top = false;
    Rect box;

    /// At the bottom, unless the top hides less of `speaker`, who may be null, and then of the players and
    /// of actors tagged `boss`.
    /// A box that is on show, at `now`, moves only to uncover the speaker, or everybody.
    static DialoguePlacement choose(const Scene& scene, const Actor* speaker,
                                    const std::optional<DialoguePlacement>& now);
};

}  // namespace butai::detail
