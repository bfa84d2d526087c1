#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "butai/rpg/quests.hpp"
#include "butai/scene/actor.hpp"
#include "butai/scene/services.hpp"
#include "butai/ui/phrase.hpp"

namespace butai::detail {
struct Thought;
}

namespace butai::kit {

/// Slides words in at the top of the view, one after another: where the hero is, and what a quest asks next.
/// They wait for a conversation to end, and a quest's or a banner also for a fight or a scene. They are only seen and
/// heard, so they may differ between machines.
class Notices : public Actor {
public:
    /// The one in `scene`, which is spawned if need be.
    static Notices& of(Scene& scene);
    /// It tells of each change to the quests and their counters from now on.
    Notices();

    /// Shows `words` at once. A quest's notice that it interrupts comes again.
    void announce(Phrase words);

    /// Shows `words` on a small ribbon, such as the name of a place, after the notices that wait and once all is calm.
    void proclaim(Phrase words);

    /// Shows `words` for some seconds as the hero's thought, in one row docked on the bottom edge of the view.
    /// It goes at once when `still_true`, if there is one, gives false.
    void think(Phrase words, std::function<bool()> still_true = {});
    /// The thought on show; empty if there is none.
    Phrase thought() const;
    /// The notice on show at the top; empty if there is none.
    Phrase shown() const;
    /// Whether, within the last two seconds, the hero was hurt, an enemy moved near the hero, or a boss was in view.
    bool fight_is_on() const { return fight_steps_ > 0; }

    /// Counts the time, and watches the quests.
    void update(Step& step) override;
    /// Draws the one on show.
    void render(Canvas& canvas) const override;

private:
    struct Notice {
        Phrase words;
        bool of_quest = false;
        std::string counts{};  // The quest whose counter it gives.
        bool on_banner = false;
        bool of_lead = false;
    };

    struct Counters;

    void watch_fight();
    void watch_quests();
    void watch_counters();
    void watch_lead();
    void keep_clear();
    Rect area(const Notice& notice) const;

    Quests known_;
    std::shared_ptr<Counters> counters_;
    std::deque<Notice> waiting_;
    std::shared_ptr<detail::Thought> thought_;
    int shown_for_ = 0;
    bool at_foot_ = false;  // The notice on show is in the dock.
    int fight_steps_ = 0;   // Until a fight counts as over.
};

/// `Notices::announce`, if `scene` has any.
void announce(Scene& scene, Phrase words);
/// A quest's name and counter, and under them what to do next: from the string tables, or else from `quests.csv`.
Phrase quest_words(const Services& game, const Quest& quest);

/// How far a quest's stage has come: the 1 and the 3 of "1 of 3".
struct QuestCount {
    int count = 0;  ///< From 0 to the goal.
    int goal = 0;   ///< 0 if the stage counts nothing.
};
/// That of the stage that `quest` is at.
QuestCount quest_count(const Services& game, const Quest& quest);

}  // namespace butai::kit
