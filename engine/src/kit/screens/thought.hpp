#pragma once

#include <cstdint>
#include <functional>

#include "butai/graphics/canvas.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// A row of words that the hero thinks, in a bubble at the foot of the view.
struct Thought {
    /// Where in the view it can be, the best first.
    enum class Row : std::uint8_t { foot, top, raised, middle };

    /// Its width is the most that one row can have.
    static TextStyle style(const Services& game);

    /// False once it has been shown for long enough. It moves out of the way of the hero and of bosses.
    bool step(const Scene& scene, bool top_is_taken);
    void draw(Canvas& canvas, const Scene& scene) const;
    Rect area(const Scene& scene, Row where) const;

    Phrase words;
    std::function<bool()> still_true{};
    int shown_for = 0;
    int in_row_for = 0;  ///< Steps since it came or moved.
    Row row = Row::foot;
};

}  // namespace butai::detail
