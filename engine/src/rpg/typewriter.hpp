#pragma once

#include "butai/rpg/dialogue_box.hpp"
#include "butai/scene/services.hpp"

namespace butai::detail {

/// Where the dialogue box is in the view.
struct DialoguePlacement {
    bool at_top = false;
    Rect box;

    /// At the bottom, unless it would hide a player there and not at the top.
    static DialoguePlacement choose(const Scene& scene);
};

/// One line in the dialogue box: its pages, and how far they are typed.
class Typewriter {
public:
    Typewriter(const Services& services, DialogueLine line, const Rect& box);

    const DialogueLine& line() const { return line_; }
    std::string typed() const;
    bool typing() const { return typed_ < static_cast<float>(length_); }
    bool on_last_page() const { return page_ + 1 == pages_.size(); }

    /// Types for one step.
    void type(Services& services);
    void finish_page() { typed_ = static_cast<float>(length_); }
    void turn_page();
    /// `waits` adds the marker that asks for a press.
    void draw(Canvas& canvas, const Services& services, bool waits) const;

private:
    DialogueLine line_;
    Sprite portrait_;
    Rect box_;
    Rect frame_;  // Of the portrait.
    Rect words_;
    std::vector<StyledText> pages_;
    std::size_t page_ = 0;
    int length_ = 0;
    float typed_ = 0;
    int steps_ = 0;
};

}  // namespace butai::detail
