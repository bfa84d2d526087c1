#include <butai/app/game.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <optional>
#include <string>

#include "boss/bellback.hpp"
#include "combat/boss_acting.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_boss(Game& game) {
    game.register_actor<Bellback>("Bellback");
    const auto cue = [&game](const std::string& who, const std::optional<std::string>& pose) {
        Actor* boss = kit::Place::current(game).actor_named(who);
        if (boss == nullptr) throw Error('"' + who + "\" is not here");
        boss->emit(Cue{pose ? Name(*pose) : Name()});
    };
    game.service<Vocabulary>().command("cue", cue);
}

}  // namespace isle
