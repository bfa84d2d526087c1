#include "isle.hpp"

#include <butai/kit/config.hpp>
#include <butai/kit/set_up.hpp>

#include "pit/tide_pit.hpp"
#include "subjects.hpp"

namespace isle {

GameOptions options() { return {.title = "Anchor Isle", .icon = "ui/icon.png"}; }

void set_up(Game& game) {
    game.service<Config>().define("attack", false);  // She has her anchor.
    kit::set_up(game);
    set_up_world(game);
    set_up_waking(game);
    set_up_anchor(game);
    set_up_things(game);
    set_up_pound(game);
    set_up_winch(game);
    set_up_enemies(game);
    set_up_dredge(game);
    set_up_tide(game);
    set_up_wood(game);
    set_up_boss(game);
    set_up_pirates(game);
    set_up_cliffs(game);
    set_up_cave(game);
    set_up_charms(game);
    set_up_rewards(game);
    set_up_pit(game);
    set_up_scenes(game);
    set_up_village(game);
    set_up_pier(game);
    set_up_interface(game);
    set_up_ending(game);
    set_up_checks(game);

    if (const auto pit = pit_named(game.options().map)) return start_tide_pit(game, *pit);
    kit::start(game);
}

}  // namespace isle
