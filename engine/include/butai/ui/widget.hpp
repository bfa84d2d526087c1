#pragma once

#include "butai/core/shapes.hpp"
#include "butai/ui/phrase.hpp"

namespace butai {
class Canvas;
class Services;
}  // namespace butai

/// The things that a `Menu` holds.
namespace butai::ui {

/// What a widget made of some input. The menu plays the theme's sound for it.
enum class Reaction : std::uint8_t { none, changed, chosen, refused };

/// A row of a menu, or a cell of a grid. Areas and places are in the view's pixels.
class Widget {
public:
    Phrase label;         ///< What it is called.
    Phrase hint;          ///< Shown under the menu while it is selected.
    bool enabled = true;  ///< If not, it is dim, and can be selected but not used.

    /// With these words on it.
    explicit Widget(Phrase words = {}) : label(std::move(words)) {}
    ///@{
    /// Copying, as `Menu::add` does.
    Widget(const Widget&) = default;
    Widget& operator=(const Widget&) = default;
    virtual ~Widget() = default;
    ///@}

    /// The room that it wants, given at most `width`. It must be the same on every machine.
    virtual Size measure(const Services& services, float width) const;
    /// Draws it in `area`.
    virtual void draw(Canvas& canvas, const Services& services, const Rect& area, bool selected) const;
    /// Whether the cursor stops on it. In a grid, one that is not selectable has a row to itself.
    virtual bool selectable() const { return true; }
    /// The player pressed `action` on it.
    virtual Reaction activate() { return Reaction::none; }
    /// The player pressed left (-1) or right (1) on it. In a grid, `none` lets the cursor move.
    virtual Reaction adjust(int /*way*/) { return Reaction::none; }
    /// The player clicked or tapped it.
    virtual Reaction tap(const Services& /*services*/, const Rect& /*area*/, Vec2 /*at*/) { return activate(); }
    /// Whether a press at `at` starts a `drag`, and neither a tap nor scrolling.
    virtual bool grips(const Rect& /*area*/, Vec2 /*at*/) const { return false; }
    /// The press that it gripped is now at `at`.
    virtual Reaction drag(const Rect& /*area*/, Vec2 /*at*/) { return Reaction::none; }
};

}  // namespace butai::ui
