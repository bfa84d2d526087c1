#include "checks/text_boxes.hpp"

#include <butai/check/checks.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/theme.hpp>

#include "ending/credits.hpp"

namespace isle {

namespace {

struct Room {
    const char* prefix;
    float width;
    int lines = 1;
    int scale = 1;
};

// Menus wrap their own words, and need no box.
constexpr Room rooms[] = {
    {"coach.", 392},                                    // Between the on-screen buttons.
    {"complaint.", 240},                                // Over a villager's head.
    {"opening.", 616},                                  // In the letterbox.
    {"speaker.", 140},                                  // Beside the boss's bar.
    {"place.", 196},                                    // Beside the portrait on the pause card,
    {"pause.status", 196, 3},  {"quest.oil.", 272, 4},  // and below it.
    {"butai.defeat", 616},     {"ending.", 616},         {"credits.", 500, 4},  // The roll, left of the lighthouse.
    {"pier.title", 356, 1, 2},                                                  // The pier's notice,
    {"pier.won", 356, 1, 2},   {"pier.lost", 356, 1, 2}, {"pier.goal", 356, 2},
    {"pier.result", 356, 2},   {"pier.score", 92},  // its tally,
    {"pier.by_", 616},                              // and its foot.
    {"pit.wave", 600, 1, 2},                        // The Tide Pit's news,
    {"pit.wave_left", 168},                         // what hangs below its panels,
    {"pit.streak", 200},       {"pit.best", 200},        {"pit.join", 200},
    {"pit.fallen", 114},    // a life bar's place,
    {"pit.lesson.", 512}};  // and its foot.

constexpr float portrait_and_marker = 88;  // What they take of the dialogue box's width.

}  // namespace

void register_text_boxes(Game& game) {
    const auto& theme = game.service<Theme>();
    const auto add = [&](std::string prefix, float width, int lines, int scale = 1) {
        TextStyle style = theme.text;
        style.width = width;
        style.size *= scale;
        game.service<Checks>().text_box(std::move(prefix), style, lines);
    };
    for (const Room& room : rooms) add(room.prefix, room.width, room.lines, room.scale);
    for (const auto& [speaker, portrait] : credited_cast)
        add(std::string("credits.") + speaker, Credits::beside_portrait, 2);

    // The box would turn a page, but in the middle of a sentence.
    const auto& dialogue = game.service<DialogueSetup>();
    add("line:", dialogue.width - 2 * theme.padding - portrait_and_marker, dialogue.lines);
}

}  // namespace isle
