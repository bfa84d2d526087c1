#pragma once

#include "butai/app/game.hpp"
#include "scene/scene_stack.hpp"

namespace butai::detail {

/// The engine's way into a game.
struct GameAccess {
    static SceneStack& stack(const Game& game) { return game.stack(); }
};

}  // namespace butai::detail
