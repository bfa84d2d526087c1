#pragma once

#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

/// Adds the actions `page_back` and `page_next`.
void add_page_actions(Game& game);

/// Puts the tabs of all her pages along the top of `screen`, if it is one of them or the pause menu. Those actions, or
/// a press on a tab, turn to another page. The map's page has two sides: this place, and the chart of the isle.
void add_page_tabs(Scene& screen);

}  // namespace isle
