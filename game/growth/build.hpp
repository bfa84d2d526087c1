#pragma once

#include <butai/rpg/items.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "growth/works.hpp"

namespace isle {

/// Two charms that do something more when both are worn. The texts `pair.ID` and `pair.ID.description` say what.
struct CharmPair {
    std::string_view id;
    std::string_view first;
    std::string_view second;
};

std::span<const CharmPair> all_pairs();

/// What her works, charms and keepsakes come to. The rules read these numbers, and the menus show them.
struct Figures {
    int life = 0;       ///< In half hearts.
    int guard = 0;      ///< The blows that her fender stops.
    int hurl = 0;       ///< The damage of her hardest hurl,
    int overswing = 0;  ///< of which this much needs a swing that goes on past full.
    int blast = 0;      ///< To all who are near what a hurl hits.
    int swing = 0;      ///< Of a load on the chain.
    int burn = 0;       ///< What a fire takes in all.
    int riposte = 0;    ///< To one whose attack she rolls through, or her fender stops.
    int reach = 0;      ///< Of the chain, in percent of a bare anchor's.
    int wind_up = 0;    ///< How fast a swing fills, the same.
    int daze = 0;       ///< How long enemies stay dazed, the same.
};

/// All that she has chosen. A menu changes a copy, to show what a choice would do.
struct Build {
    Fittings fittings{};
    std::vector<std::string_view> charms{};     ///< Worn, the longest first.
    std::vector<std::string_view> keepsakes{};  ///< Those of hers that change a figure.
    int bare_life = 0;                          ///< With no work and no charm.

    static Build of(const Services& game);

    /// As it would be if she owned `item` too. A charm would still have to be put on.
    Build owning(const Services& game, const Item& item) const;
    /// 0 unless that work is fitted.
    int grade(std::string_view work) const;
    bool wears(std::string_view charm) const;
    /// Whether she wears both charms of a pair, or one of them and the pearl.
    bool has_pair(std::string_view pair) const;
    /// The branch of all three works, if they are of one.
    std::optional<Branch> full_set() const;
    Figures figures() const;
};

}  // namespace isle
