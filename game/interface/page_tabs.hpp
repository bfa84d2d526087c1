#pragma once

#include <butai/scene/scene.hpp>
#include <string_view>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// One of her pages, as the tabs and the pause menu both show it.
struct Page {
    std::string_view screen;
    const char* title;
    const char* mark;
    void (*open)(Services&);
    bool needs_anchor = false;
    bool (*has_news)(const Services&) = nullptr;
};

/// Those that she has by now, in their order.
std::vector<const Page*> pages_of(const Services& game);
/// Draws a red dot, if something waits for her on `page`.
void draw_news(Canvas& canvas, const Services& game, const Page& page, Vec2 center);

/// Adds the actions `page_back` and `page_next`.
void add_page_actions(Game& game);

/// Puts the tabs of all her pages along the top of `screen`, if it is one of them. Those actions, or
/// a press on a tab, turn to another page. The map's page has two sides: this place, and the chart of the isle.
void add_page_tabs(Scene& screen);

}  // namespace isle
