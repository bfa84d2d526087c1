#pragma once

#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>

#include "prelude.hpp"

namespace isle {

/// One of the small icons of `ui/marks.json`, which are as high as a line of text.
inline Sprite mark_sprite(Assets& assets, const Name& tag) {
    return {.image = "ui/marks.json", .frame = assets.get<Sheet>("ui/marks.json").tag(tag).from};
}

inline void draw_mark(Canvas& canvas, const Name& tag, Vec2 at) { canvas.draw(mark_sprite(canvas.assets(), tag), at); }

}  // namespace isle
