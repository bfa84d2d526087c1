#pragma once

#include "prelude.hpp"

namespace butai {
class Services;
}

// Her experience is the item `salt`. Each rank that it has earned her is an item `stripe`.
namespace isle {

inline constexpr int top_rank = 10;

/// What a rank pays.
struct RankPay {
    int scrap = 0;
    int coins = 0;
    bool heart = false;
    bool charm_slot = false;
};

/// From 1 to `top_rank`.
int rank_of(const Services& game);
/// All the salt that a rank takes.
int salt_for(int rank);
RankPay pay_for(const Services& game, int rank);
/// How far she is toward the next rank, from 0 to 1.
float rank_progress(const Services& game);
void earn_salt(Services& game, int salt);
/// Raises her one rank and pays her, if she has the salt for it. True if it did.
bool promote(Services& game);

}  // namespace isle
