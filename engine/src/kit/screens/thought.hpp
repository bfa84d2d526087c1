#pragma once

#include <functional>

#include "butai/graphics/canvas.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// A row of words that the hero thinks, docked on the bottom edge of the view.
struct Thought {
    /// Its width is the most that one row can have.
    static TextStyle style(const Services& game);

    /// False once it is untrue or has been shown for long enough, or a scene has cut it short.
    bool step(const Scene& scene);
    void draw(Canvas& canvas, const Scene& scene) const;

    Phrase words;
    std::function<bool()> still_true{};
    int shown_for = 0;
};

/// Draws a slim line of `words` on the bottom edge of the view. It rises as `risen` goes from 0 to 1.
void draw_dock(Canvas& canvas, const Scene& scene, const StyledText& words, float risen);

}  // namespace butai::detail
