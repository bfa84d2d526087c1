#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "playtest/visit.hpp"

namespace butai::detail::autoplay {

/// A move that a situation offers.
struct Option {
    Move move{};
    Key key = 0;      ///< The same wherever it is offered.
    Key family = 0;   ///< Its verb and button.
    Key kind = 0;     ///< Those, and the class of its thing.
    Key posture = 0;  ///< What else makes a try differ, such as where a crate stands.
    double prior = 0;
    double least_rate = 0.003;
    double share = 1;  ///< Of the tries that its rate would earn it.
    float walk = 0;
};

/// All that the explorer has learnt of how a game works. Every search shares it.
class Lore {
public:
    /// What one move has done.
    struct Record {
        int tries = 0;
        int successes = 0;
        int journeys = 0;
        int faults = 0;
        int repeats = 0;  ///< Of its `last_line`, with no other effect.
        double steps = 0;
        Key last_line = 0;
        Key map = 0;
        Key to_zone = 0;
        Key to_map = 0;
        std::vector<int> values{};  ///< Of the story, which it has brought about.
        std::vector<Key> feats{};
    };

    /// A class of things, and the action that picks one up.
    struct Lift {
        Key kind = 0;
        int action = 0;
        auto operator<=>(const Lift&) const = default;
    };

    Facts facts;

    /// Notes in which map each of a new situation's values was first had, and adds to its `regions`. A region is the
    /// things that first came within reach together, as when a gate opened.
    void place(Visit& visit);
    const Standing& standing(const Visit& visit) const;
    /// Whether things of this class move by themselves.
    bool wanders(Key kind) const;
    /// Whether things of this class have been pushed.
    bool slides(Key kind) const;
    /// Those that have worked several times.
    std::vector<Lift> lifts() const;
    /// The share of tries in which moves like this one have achieved something, with `carried` along.
    double rate(const Option& option, Key carried) const;
    const Record* record(Key move) const;
    /// Whether the move has brought about a part of the story that `visit` lacks.
    bool promises(const Record& record, const Visit& visit) const;
    /// The moves that have `values`, and those that have changed the map.
    const std::vector<Key>& fruitful() const { return fruitful_; }
    const std::vector<Key>& passages() const { return passages_; }

    /// Learns from a move. `to` is null if play did not go on. True if the move changed anything.
    bool learn(const Visit& from, const Option& option, const Reply& reply, const Visit* to);

private:
    struct Score {
        double tries = 0;
        double effect = 0;
    };
    struct Habits {
        int shifts = 0;
        int moves_alone = 0;
        bool pushed = false;
        bool carried = false;
    };

    /// Whether things of this class are carried about, so that losing one is no feat.
    bool is_tool(Key kind) const;
    int order_of(const std::string& map) const;
    int worth_of_base(Key base, const Visit& visit) const;
    void rank_facts(const Visit& visit, Standing& standing) const;
    double learn_things(const Visit& from, const Option& option, const Visit& to);
    double learn_gains(const Visit& from, const Option& option, const Visit& to);
    bool has_profited(const Visit& from, const Option& option, const Visit& to) const;
    bool has_missed(const Visit& from, const Option& option, const Visit& to) const;
    void credit(Key move, int value);
    double smoothed(Key key, double prior, double weight) const;

    std::unordered_map<Key, Score> scores_;
    std::unordered_map<Key, Habits> habits_;
    std::unordered_map<Key, Record> records_;
    std::map<Lift, int> lifts_;
    std::vector<Key> fruitful_;
    std::vector<Key> passages_;
    std::vector<std::string> maps_;         // In the order of their finding.
    std::unordered_map<int, int> origins_;  // For each value, its index in `maps_`.
    std::unordered_map<Key, int> regions_;  // Of things.
    int region_count_ = 0;
};

/// Every move that is worth a thought in `visit`, but for walks to mere places.
std::vector<Option> options_in(const Visit& visit, const Lore& lore);
/// The walk to `place`.
Option walk_option(const Visit& visit, Vec2 place);

}  // namespace butai::detail::autoplay
