#pragma once

#include <butai/rpg/character.hpp>
#include <string>

#include "combat/squash.hpp"

namespace isle {

/// To a boss, from a scene's `<<cue NAME POSE>>`. With no pose he is left to himself again.
struct Cue {
    Name pose{};
};

/// What a boss does only for show: he follows a scene's cues, acts his lines, and squashes and stretches as each
/// action begins. His sheet needs the tags `talk` and `rant`.
class BossActing {
public:
    /// `speaker` is his name in the dialogue.
    BossActing(Character& boss, std::string speaker);

    /// The pose that the scene asks of him. Empty if it asks for none, or there is no scene.
    Name pose_in_scene() const;
    /// Call it after each step. `scale` is that of his sprite at rest.
    void spring(float scale = 1);
    /// How far to raise him so that his feet stay on the ground.
    float lift() const { return squash_.lift(boss_.size().height); }

private:
    Character& boss_;
    std::string speaker_;
    Name cued_;
    Name last_pose_;
    Squash squash_;
};

}  // namespace isle
