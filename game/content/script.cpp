#include "content/script.hpp"

#include <butai/dialogue/dialogue_runner.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/services.hpp>

namespace isle {

const DialogueScript& script_of(const Services& game) {
    return game.assets().get<DialogueScript>(game.service<DialogueSetup>().script);
}

const ItemTable& items_of(const Services& game) { return game.assets().get<ItemTable>(items_file); }

void equip_for(Services& game, const std::string& map) {
    const std::size_t start = map.find_last_of("/\\") + 1;
    const std::string node = "Equip_" + map.substr(start, map.find('.', start) - start);
    if (!script_of(game).has(node)) return;
    DialogueRunner runner(script_of(game), game.state<Variables>(), game.random(),
                          {.vocabulary = &game.service<Vocabulary>()});
    runner.start(node);
    if (runner.next().kind != DialogueStep::Kind::end) {
        throw Error("the node " + node + " may only give items, set variables and move quests on");
    }
}

}  // namespace isle
