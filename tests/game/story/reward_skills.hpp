#pragma once

#include <string>

#include "adventurer.hpp"

namespace isle {

/// Rings the nearest bell twice, and travels to the one of `map` that she came to know last.
[[noreturn]] void ring_to(Adventurer& mina, const std::string& map);
/// Talks to `shopkeeper`, and buys one of an item.
void buy(Adventurer& mina, const std::string& item);
/// Opens the forge from the pause menu, and forges or hones each of these works as far as she can pay.
void forge_all(Adventurer& mina, Adventurer::Names works);

}  // namespace isle
