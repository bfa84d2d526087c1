#include "pit/pit_menus.hpp"

#include <butai/kit/screens.hpp>
#include <butai/save/settings.hpp>
#include <butai/ui/menu_screen.hpp>

#include "pit/arena.hpp"

namespace isle {

namespace {

constexpr float pit_menu_width = 260;

void add_ways_out(Menu& menu, Arena& arena, const char* again) {
    Services& game = arena.services();
    if (arena.options().visit) {
        menu.add(ui::Button("pit.climb_out", [&game, &menu, &arena] {
            game.input().dismiss(1);
            game.pop(menu.scene());
            game.pop(arena);
        }));
        return;
    }
    menu.add(ui::Button(again, [&game, options = arena.options()] { start_tide_pit(game, options); }));
    menu.add(ui::Button("pit.leave", [&game] {
        game.input().dismiss(1);
        game.service<Screens>().title(game);
    }));
}

}  // namespace

void open_pit_pause(Arena& arena) {
    Services& game = arena.services();
    Menu& menu = open_menu(game, {.title = "pit.paused", .width = pit_menu_width});
    menu.add(ui::Button("pit.resume", [&menu] { menu.close(); }));
    menu.add(ui::Button("butai.options", [&game] { game.service<Screens>().options(game); }));
    if (game.input().player(1).occupied()) {
        menu.add(ui::Button("pit.drop_out", [&game, &menu] {
            game.input().dismiss(1);
            game.input().invite(1);
            menu.close();
        }));
    }
    add_ways_out(menu, arena, "pit.restart");
}

void open_pit_result(Arena& arena) {
    auto& settings = arena.service<Settings>();
    const int best = settings.get<int>(best_score_setting);
    Menu& menu = open_menu(arena.services(), {.title = "pit.over", .width = pit_menu_width, .closable = false});
    const auto say = [&menu](const char* key, int number) {
        menu.add(ui::Label(Phrase(key, {number}), Align::center));
    };
    say("pit.result.wave", arena.waves().number());
    say("pit.result.streak", arena.score().longest_streak());
    say("pit.result.score", arena.score().points());
    say(best > arena.score_to_beat() ? "pit.result.record" : "pit.best", best);
    add_ways_out(menu, arena, "pit.again");
    try {
        settings.save();
    } catch (const Error& error) {
        menu.set_note(Phrase("pit.not_kept", {std::string(error.what())}), Menu::Tone::warning);
    }
}

}  // namespace isle
