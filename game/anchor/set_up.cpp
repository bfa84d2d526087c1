#include <butai/app/game.hpp>

#include "subjects.hpp"

namespace isle {

void set_up_anchor(Game& game) { game.input().add_action("anchor", {"key:x", "key:j", "pad:x"}, "key:period"); }

}  // namespace isle
