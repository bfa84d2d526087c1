#pragma once

#include "butai/audio/audio.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/scene/services.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {

/// `Old Odo` as a file or a map object has it: `old_odo`.
std::string file_name_of(std::string_view speaker);

/// One line in the dialogue box: its pages, and how far they are typed.
class Typewriter {
public:
    Typewriter(const Services& services, DialogueLine line, const Rect& box);
    /// The size of the box, for any line. Throws if `DialogueSetup` has a bad value.
    static Size box_size(const Services& services);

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
    const StyledText& shown_page(const Services& services) const;
    void draw_portrait(Canvas& canvas, const Services& services) const;

    DialogueLine line_;
    Phrase speaker_;
    Sprite portrait_;
    Name talking_;         // The sheet in which the portrait moves, if it has one.
    SoundVariants voice_;  // No files if the speaker has none.
    Rect box_;
    Rect frame_;  // Of the portrait.
    Rect words_;
    std::vector<StyledText> pages_;
    mutable StyledText filled_;  // Its memory serves each frame.
    std::size_t page_ = 0;
    int length_ = 0;
    float typed_ = 0;
    int steps_ = 0;
};

}  // namespace butai::detail
