#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "adventurer.hpp"

namespace isle {

/// Measures how long a playthrough spends in each map, and how long it goes without anything fresh.
///
/// Two things are fresh: the first sight of a kind of thing, and a kind of deed that she has not done for three
/// minutes. A deed's kind is its verb and the map classes that it is done to, so a second den is a repeat, and a fight
/// with another mix of enemies is not. Walking is no deed.
class Pacing {
public:
    /// A stretch with nothing fresh in it.
    struct Lull {
        std::int64_t steps = 0;
        std::string after{};  ///< What was fresh before it, and where.
        std::string until{};
    };

    /// Has her tell this of each step and each goal.
    void watch(Adventurer& mina);

    void spend(const std::string& map, std::int64_t steps);
    void meet(const std::string& kind_of_thing);
    void achieve(const std::string& kind_of_deed);

    /// Those of more than `steps`, the one that is going on included.
    std::vector<Lull> lulls_over(std::int64_t steps) const;
    /// A row for each map, with its seconds and its count of fresh moments.
    std::string table() const;

private:
    struct Stay {
        std::string map;
        std::int64_t steps = 0;
        int fresh = 0;
    };

    void refresh(const std::string& what);

    std::int64_t now_ = 0;
    std::vector<Stay> stays_;
    std::size_t here_ = 0;
    std::set<std::string> met_;
    std::map<std::string, std::int64_t> last_done_;
    std::vector<Lull> lulls_{{.after = "the start"}};
};

}  // namespace isle
