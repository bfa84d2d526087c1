#pragma once

namespace butai {
class Game;
class MapObject;
}  // namespace butai

/// Anchor Isle. Inside it, the engine's names need no prefix.
namespace isle {
using namespace butai;
}
