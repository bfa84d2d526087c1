#include <butai/app/game.hpp>
#include <butai/dialogue/vocabulary.hpp>

#include "pier/pier_scene.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_pier(Game& game) {
    auto& words = game.service<Vocabulary>();
    words.command("pier_game", [&game](const Resume& resume) { game.push<PierScene>().on<Left>(resume); });
    words.function("pier_score", [&game] { return game.state<PierRecord>().score; });
    words.function("pier_won", [&game] { return game.state<PierRecord>().won; });
}

}  // namespace isle
