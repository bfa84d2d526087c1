#include "interface/theme.hpp"

#include <butai/app/game.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/theme.hpp>

#include "interface/hud.hpp"

namespace isle {

void apply_theme(Game& game) {
    auto& theme = game.service<Theme>();
    theme.panel.picture = {.image = "ui/panel.png"};
    theme.plate.picture = {.image = "ui/name_plate.png"};
    theme.cursor = {.image = "ui/cursor.png"};
    theme.prompt = {.image = "ui/prompt.json"};
    theme.screen_buttons = "ui/touch.json";
    theme.highlight = Color::hex(0x34488C);
    theme.sounds = {.move = "sounds/menu_move.wav",
                    .select = "sounds/menu_select.wav",
                    .back = "sounds/menu_back.wav",
                    .refuse = "sounds/menu_refuse.wav",
                    .text = "sounds/text.wav"};

    game.service<DialogueSetup>().top_clearance = hud_height;
    // Everyone else's portrait is named after them.
    game.service<DialogueSetup>().portraits = {{"Mina", {.image = "portraits/hero.png"}},
                                               {"Chief", {.image = "portraits/goblin_chief.png"}}};
}

}  // namespace isle
