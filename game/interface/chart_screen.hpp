#pragma once

#include <butai/graphics/canvas.hpp>
#include <butai/ui/menu_screen.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// The chart of the isle, with where she is and where the story sends her.
class ChartScreen : public MenuScreen {
public:
    ChartScreen();

protected:
    void set_up() override;
};

/// Pins up the part of the chart round `region`, with the sheet `mark` on it. With no region it shows the open sea.
void draw_postcard(Canvas& canvas, const Services& game, const Rect& area, const std::string& region, const Name& mark);

/// The slice of `ui/map.json` that a place lies in: "cave" for "cave_3".
std::string region_of(const std::string& place);

}  // namespace isle
