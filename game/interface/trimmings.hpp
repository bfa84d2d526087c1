#pragma once

#include <butai/scene/scene.hpp>

#include "prelude.hpp"

// What `dress` puts round a screen's menu. All of it is only seen.
namespace isle {

/// Chains from the title's logo to its menu.
void hang_signboard(Scene& title);
/// The sea, along the foot of the view.
void lap_with_waves(Scene& pause);
/// The selected item, large, in a porthole over her hearts; and her coins in another.
void trim_satchel(Scene& items);
/// Who is selling, what they say, and the selected ware on the counter.
void trim_stall(Scene& shop);
/// A compass, and how many of the place's treasures she has found.
void trim_map(Scene& map);
/// Needles that show the three volumes.
void trim_helm(Scene& options);
/// The title's picture in place of the scenes below, and a postcard of where the selected save was made.
void trim_slots(Scene& screen);
/// Names the buttons that choose and go back, unless the player points.
void add_button_guide(Scene& screen);
/// The same for a page on which there is nothing to choose.
void add_back_guide(Scene& screen);

}  // namespace isle
