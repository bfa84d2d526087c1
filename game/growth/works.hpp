#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "prelude.hpp"

namespace butai {
class Services;
}

// What can be forged onto the anchor. Each of its three parts takes one work, of one of three branches.
namespace isle {

inline constexpr int part_count = 3;
inline constexpr int branch_count = 3;
inline constexpr int top_grade = 2;

enum class Branch : std::uint8_t { weight, chain, ward };

/// It is an item, and her count of that item is its grade.
struct Work {
    const char* id;
    int part;  ///< From 0, the shank. Each needs a work on the one before.
    Branch branch;
};

/// By part, and within a part by branch.
std::span<const Work> all_works();

/// The work on one part.
struct Fitting {
    const Work* work = nullptr;
    int grade = 0;
};
using Fittings = std::array<Fitting, part_count>;

Fittings fittings_of(const Services& game);

/// What choosing a work would do, and cost.
struct Offer {
    enum class Kind : std::uint8_t {
        locked,   ///< The part before is bare.
        forge,    ///< Its part is bare.
        hone,     ///< It is fitted, and can go up a grade.
        reforge,  ///< It would take the place, and the grade, of another.
        done,     ///< It is fitted, at the top grade.
    };

    Kind kind = Kind::locked;
    int grade = 1;  ///< That it would have.
    int scrap = 0;
    int coins = 0;
};

Offer offer_for(const Services& game, const Work& work);
/// Whether the offer is open, and she can pay for it.
bool can_take(const Services& game, const Offer& offer);
/// Pays for a work and fits it. False, with nothing changed, unless she `can_take` its offer.
bool forge(Services& game, const Work& work);
/// Whether she can pay for anything new: a work on a bare part, or a higher grade.
bool can_improve(const Services& game);

}  // namespace isle
