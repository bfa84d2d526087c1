#include <butai/app/game.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/theme.hpp>

#include "hero/hero.hpp"
#include "interface/bells.hpp"
#include "interface/defeat_screen.hpp"
#include "interface/easier_game.hpp"
#include "interface/finds.hpp"
#include "interface/hud.hpp"
#include "interface/leads.hpp"
#include "interface/looks.hpp"
#include "interface/nudges.hpp"
#include "interface/old_saves.hpp"
#include "interface/page_tabs.hpp"
#include "interface/pause_screen.hpp"
#include "interface/quest_screen.hpp"
#include "interface/seascape.hpp"
#include "interface/spyglass.hpp"
#include "interface/treasure_screen.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_interface(Game& game) {
    auto& screens = game.service<Screens>();
    screens.backdrop = [](Scene& scene) { scene.spawn<Seascape>(); };
    screens.middle = 260.0F / 640;  // Left of the lighthouse.
    screens.hud = [](kit::Place& place) { place.spawn<Hud>(place.hero()); };
    screens.pause = [](Services& services) { dressed(services.push<PauseScreen>()); };
    screens.quests = [](Services& services) { dressed(services.push<QuestScreen>()); };
    screens.equipment = [](Services& services) { dressed(services.push<TreasureScreen>()); };
    screens.defeat = [](Services& services) { services.push<DefeatScreen>(kit::Place::current(services).hero()); };
    screens.dress = dress;
    screens.lead = lead_in;
    game.service<Theme>().veil = {14, 18, 52, 150};
    // Everyone else's portrait is named after them.
    game.service<DialogueSetup>().portraits = {{"Mina", {.image = "portraits/hero.png"}},
                                               {"Chief", {.image = "portraits/goblin_chief.png"}}};
    add_page_actions(game);
    add_easier_game(game);
    add_spyglass(game);
    add_finds(game);
    add_nudges(game);
    add_bells(game);
    add_migrations(game);
}

}  // namespace isle
