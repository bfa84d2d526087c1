#pragma once

#include "butai/graphics/canvas.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// A row of words that the hero thinks, in a bubble at the foot of the view.
struct Thought {
    /// Its width is the most that one row can have.
    static TextStyle style(const Services& game);

    /// False once it has been shown for long enough. It moves to the top if it would cover the hero.
    bool step(const Scene& scene);
    void draw(Canvas& canvas, const Scene& scene) const;

    Phrase words;
    int shown_for = 0;
    bool at_top = false;
};

}  // namespace butai::detail
