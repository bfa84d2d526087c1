#include "butai/kit/set_up.hpp"

#include "butai/check/checks.hpp"
#include "butai/kit/classes.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/default_files.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/place.hpp"
#include "butai/rpg/adventure_words.hpp"
#include "butai/rpg/travel.hpp"
#include "kit/things/held_find.hpp"
#include "kit/world/words.hpp"

namespace butai::kit {

void set_up(Game& game) {
    add_places(game);
    add_things(game);
    add_people(game);
    add_clock(game);
    add_elevations(game);
    add_grid_walking(game);
    add_followers(game);
    add_scene_commands(game);
    add_item_words(game);
    add_gear(game);
    add_shops(game);
    add_enemies(game);
    add_attack(game);
    add_theme(game);
    add_journey(game);
    add_hud(game);
    add_screens(game);
    add_checks(game);
    game.service<Classes>().kit_is_set_up = true;
}

void add_places(Game& game) {
    use_default_files(game.assets());
    define_effect_settings(game);
    if (auto& travel = game.service<Travel>(); !travel.ready()) travel.use<Place>();
}

void add_item_words(Game& game) {
    detail::add_kit_words(game, [&game](Vocabulary& words) {
        add_adventure_words(words, game.states(), items_of(game));
        words.function("item_name", [&game](const std::string& id) { return item_name(game, items_of(game).at(id)); });
        words.function("item_description",
                       [&game](const std::string& id) { return item_description(game, items_of(game).at(id)); });
    });
    for (const char* word : {"item_name", "item_description"})
        game.service<Checks>().argument(word, 0, must_name::item());
    detail::add_find_command(game);
}

}  // namespace butai::kit
