#pragma once

#include <butai/rpg/inventory.hpp>

#include "prelude.hpp"

// What the items that work by being owned do.
namespace isle {

class Hero;

/// Her full life, in half hearts.
int full_life(const Inventory& bag);
/// Brings her into line with what she owns.
void fit_gear(Hero& hero, const Inventory& bag);

}  // namespace isle
