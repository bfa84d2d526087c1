#pragma once

#include <functional>

#include "playtest/search.hpp"

namespace butai::detail::autoplay {

/// A situation that may be a dead end, and the search that tries to get out of it.
struct Trial {
    enum class State : std::uint8_t { open, running, shelved, cleared, doomed };

    Trail::Risk risk{};
    int rank = 0;  ///< The lower, the sooner it is tried.
    VisitPtr visit{};
    std::string change{};                      ///< What happened, for the message.
    std::function<bool(const Visit&)> undone;  ///< Whether the change has been taken back.
    bool trap = false;                         ///< The hero has lost a way, and nothing else.
    Key home = 0;                              ///< The map in which it can be undone.
    State state = State::open;
    std::unique_ptr<Search> search{};
    std::int64_t turn_ends = 0;  ///< In its search's steps.
    int changes = 0;
    int defeats = 0;
    int lanes = 0;  ///< Those that work on it.
};

/// Notes the changes after which a game may be lost for good, and puts each on trial: a search starts there, and must
/// undo the change or reach the goals that have been reached before. If it runs out of things to try, that is a fault.
class DeadEnds {
public:
    explicit DeadEnds(const Lore& lore) : lore_(lore) {}

    /// Looks at what a move changed. Of each kind of change it keeps the case that is earliest in the story.
    void note_move(const Visit& from, const Option& option, const Reply& reply, const VisitPtr& to);
    /// Clears all that lies on the trail to a goal.
    void note_goals(const TrailPtr& trail, std::uint32_t goals);

    /// A trial for a lane to work on for a while, or null. The lane counts itself in `Trial::lanes`.
    Trial* take_turn();
    /// Judges a trial after one of its moves; `to` may be null. `hardest` is the most idle moves that the way to the
    /// goals has needed. It ends the turn by changing the state.
    void judge(Trial& trial, const Visit* to, int hardest);

    std::uint32_t goals() const { return goals_; }
    /// The doomed trials, but for those that only follow from another.
    std::vector<const Trial*> verdicts() const;
    int undecided() const;

private:
    void suspect(Trial trial, const Visit& from);
    void note_story(const Visit& from, const Option& option, const VisitPtr& to);
    void note_ways(const Visit& from, const Reply& reply, const VisitPtr& to);
    void note_wedges(const Visit& from, const VisitPtr& to);
    bool is_due(const Trial& trial) const;
    bool follows_doom(const Trail* trail) const;
    void clear(Trial& trial);
    void blame(const Trial& trial);

    const Lore& lore_;
    std::vector<std::unique_ptr<Trial>> trials_;
    std::unordered_map<Key, Trial*> by_key_;
    std::unordered_map<Key, int> safe_from_;  // The lowest story at which a risk has proved harmless.
    std::unordered_set<Key> doomed_;          // Subjects.
    std::uint32_t goals_ = 0;
};

}  // namespace butai::detail::autoplay
