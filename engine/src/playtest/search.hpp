#pragma once

#include <map>

#include "playtest/chooser.hpp"

namespace butai::detail::autoplay {

/// An archive of situations, after Go-Explore, and the choice of which to go back to.
///
/// A cell is one feature in one map: a zone, a place, a field's value or its lack, a thing's place, a menu. Each keeps
/// the situation with that feature that has come furthest. So the archive grows with the sum of the features, and not
/// with their product.
///
/// When it stalls, it hoards: it takes more of one item for progress, in case somebody asks for a number of them.
class Search {
public:
    Search(const Lore& lore, VisitPtr start, double curiosity, Key home = 0);

    enum class News : std::uint8_t { none, better, advance };
    /// Offers a situation to the archive.
    News add(const VisitPtr& visit, const Reply& reply);

    struct Plan {
        VisitPtr from;
        Option option;
    };
    /// A move from a promising situation.
    Plan go_back(Random& random);
    /// A move from where a lane is.
    Plan go_on(const VisitPtr& visit, Random& random);
    /// Counts a move that was made from `from`.
    void spend(const Visit& from, std::int64_t steps);

    /// Whether a move from `from` to `to` has undone more than it did.
    bool is_setback(const Visit& from, const Visit& to) const {
        return from.seen.mode == to.seen.mode && from.seen.map == to.seen.map &&
               rank_of(to, 1) + points::removed < rank_of(from, 1);
    }
    const VisitPtr& furthest() const { return furthest_; }
    std::int64_t steps() const { return steps_; }
    int moves() const { return moves_; }
    /// The moves since anything new was found.
    int idle_moves() const { return idle_moves_; }
    /// The same, but a hoard that grows is new, and a line of dialogue is not.
    int fruitless_moves() const { return moves_ - last_find_; }
    /// The most that there have been before something new.
    int longest_idle() const { return longest_idle_; }
    /// How many idle moves give every thing that it has reached a fair number of tries.
    int enough_idle_moves() const { return 80 + 8 * things_reached_; }
    /// Whether the hero could ever walk up to this thing.
    bool has_reached(Key thing) const { return seen_.contains(thing); }

private:
    struct Entry {
        VisitPtr visit;
        int claim = 0;  ///< The sum of its cells' worth. At 0 it leaves the archive.
        int picks = 0;
        double appetite = 0;
    };
    using EntryPtr = std::shared_ptr<Entry>;
    /// A thing that has been seen and never reached, and the furthest situation of those that came nearest to it.
    struct Prospect {
        Key thing = 0;
        bool matters = false;  ///< It is a door, or can be talked to.
        float gap = 0;
        VisitPtr vantage;
        int picks = 0;
    };
    struct Area {
        std::vector<EntryPtr> entries;
        VisitPtr best;
        double stall = 0;  ///< Steps spent here since the last find.
        std::vector<Prospect> prospects;

        bool is_unfinished() const;
    };
    struct Feature {
        Key key;
        int worth;
        int story_weight;
    };

    std::vector<Feature> features_of(const Visit& visit) const;
    bool note_finds(const Visit& visit);
    void note_prospects(const VisitPtr& visit, Area& area);
    int hoard_in(const Visit& visit) const;
    void hoard_another();
    int story_of(const Visit& visit) const;
    int rank_of(const Visit& visit, int story_weight) const;
    bool is_at_frontier(const Area& area) const;
    bool owes_frontier() const;
    Area& pick_area(Random& random);
    Key pick_zone(Area& area, Random& random);
    Entry& pick_entry(Area& area, Key zone, Random& random);

    const Lore& lore_;
    Chooser chooser_;
    bool hurries_;
    std::map<std::string, Area> areas_;
    std::vector<Area*> newest_first_;
    std::unordered_map<Key, EntryPtr> cells_;
    std::unordered_map<const Visit*, Entry*> entries_;
    std::unordered_set<Key> seen_;
    VisitPtr furthest_;
    std::int64_t steps_ = 0;
    double frontier_debt_ = 0;  // In steps.
    int moves_ = 0;
    int idle_moves_ = 0;
    int longest_idle_ = 0;
    int last_find_ = 0;
    int moves_on_hoard_ = 0;
    int things_reached_ = 0;
    int hoarded_ = -1;  // The field of an item, or -1.
};

}  // namespace butai::detail::autoplay
