#pragma once

#include <string>

#include "adventurer.hpp"

namespace isle {

/// Rings the nearest bell twice, and travels to the one of `map` that she came to know last.
[[noreturn]] void ring_to(Adventurer& mina, const std::string& map);
/// Talks to `shopkeeper`, and buys one of an item.
void buy(Adventurer& mina, const std::string& item);

}  // namespace isle
