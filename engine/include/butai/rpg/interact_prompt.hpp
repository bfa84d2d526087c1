#pragma once

#include "butai/scene/actor.hpp"

namespace butai {

/// Marks what each active `Player` would use by pressing `action`, with `Theme::prompt` and the button on the device
/// in hand. Spawn one in a scene.
class InteractPrompt : public Actor {
public:
    /// Above the world's other layers.
    InteractPrompt();
    /// Draws the prompts, in the unlit pass.
    void render(Canvas& canvas) const override;
};

}  // namespace butai
