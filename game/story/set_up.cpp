#include <butai/app/game.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/rpg/adventure_words.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/text/strings.hpp>

#include "content/script.hpp"
#include "story/stagecraft.hpp"
#include "subjects.hpp"

namespace isle {

namespace {

// The pointer has no button for some actions: it presses the thing itself.
std::string button_for(const Game& game, const Name& action) {
    std::string name = game.input().label(action).name;
    if (!name.empty()) return name;
    return game.service<Strings>().text(game.input().device() == Device::touch ? "button.touch" : "button.mouse");
}

}  // namespace

void set_up_story(Game& game) {
    auto& words = game.service<Vocabulary>();
    add_adventure_words(words, game.states(), items_of(game));
    add_stagecraft(game);
    // A button's name differs between machines, so it is put in only when the line is drawn.
    words.function("button", [&game](const Name& action) {
        std::string stand_in = "<" + action.str() + ">";
        game.service<DialogueSetup>().stand_ins[stand_in] = [&game, action] { return button_for(game, action); };
        return stand_in;
    });
    words.function("item_name", [&game](const std::string& id) {
        return game.service<Strings>().text(items_of(game).at(id).name_key);
    });
    words.function("item_description", [&game](const std::string& id) {
        return game.service<Strings>().text(items_of(game).at(id).description_key);
    });
}

}  // namespace isle
