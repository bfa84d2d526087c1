#pragma once

#include <cstdint>
#include <string>

#include "butai/check/checks.hpp"
#include "butai/kit/place.hpp"
#include "butai/ui/menu_screen.hpp"
#include "butai/ui/phrase.hpp"

// What the sources of the kit's screens need of each other.
namespace butai::detail {

/// A service: `GameOptions::title`, which a scene cannot reach.
struct GameTitle {
    std::string text;
};

/// The game's name: the text `game.title`, or else its `GameTitle`.
Phrase game_name(const Services& game);
/// The file in a row of `game.csv` that `define_title_rows` defines. Empty if there is none.
std::string title_file(const Services& game, const std::string& row);
void define_title_rows(const Services& game);
void check_title_rows(Game& game, Faults& faults);
void spawn_backdrop(Scene& scene);

void define_play_settings(Services& game);
/// Applies the settings of the camera and the dash to a place, and again whenever they change.
void follow_play_settings(kit::Place& place);
/// Has `menu` open the pause screen.
void add_pause_button(kit::Place& place);
/// Has the hero reveal the local map.
void add_surveyor(kit::Place& place);

/// Draws the mark of where a quest leads. A ring spreads from it as `steps` go by.
void draw_goal_mark(Canvas& canvas, Vec2 at, std::int64_t steps);

/// The hero's hearts and chief items, for `SaveSummary::extra`.
Value slot_badges(const kit::Place& place);
/// Draws those on each slot of a `SaveScreen` or a `LoadScreen`.
void add_slot_badges(MenuScreen& screen);

/// The paragraphs of `credits.txt`, if there is one. A line after `# ` is a heading.
std::vector<StyledText> read_credits(const Services& game);

/// Draws a label's plate with a notched end on each side.
void draw_ribbon(Canvas& canvas, const Rect& area);

}  // namespace butai::detail
