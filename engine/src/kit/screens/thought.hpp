#pragma once

#include <functional>

#include "butai/graphics/canvas.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// A row of words that the hero thinks, in a bubble at the foot of the view.
struct Thought {
    /// Its width is the most that one row can have.
    static TextStyle style(const Services& game);

    /// False once it has been shown for long enough. It moves to whichever edge hides less.
    bool step(const Scene& scene);
    void draw(Canvas& canvas, const Scene& scene) const;
    /// Its place in the view, at the top or at the foot.
    Rect area(const Scene& scene, bool top) const;

    Phrase words;
    std::function<bool()> still_true{};
    int shown_for = 0;
    int at_edge_for = 0;  ///< Steps since it came or changed edges.
    bool at_top = false;
};

}  // namespace butai::detail
