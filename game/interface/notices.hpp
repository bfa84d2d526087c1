#pragma once

#include <butai/rpg/quests.hpp>
#include <butai/scene/actor.hpp>
#include <butai/ui/phrase.hpp>
#include <deque>

#include "prelude.hpp"

namespace isle {

/// Slides words in at the top of the view, one after another: where she is, and where a quest sends her next.
/// They wait for a conversation to end, and are only seen and heard, so they may differ between machines.
class Notices : public Actor {
public:
    explicit Notices(Quests known);

    /// Shows `words` at once. A quest's notice that it interrupts comes again.
    void announce(Phrase words);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    struct Notice {
        Phrase words;
        bool of_quest = false;
        int steps() const;
    };

    void watch_quests();

    Quests known_;
    std::deque<Notice> waiting_;
    int shown_for_ = 0;
};

/// `Notices::announce`, if `scene` has any.
void announce(Scene& scene, Phrase words);

}  // namespace isle
