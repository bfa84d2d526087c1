#pragma once

#include "adventurer.hpp"

// How the scripted player wins the mail back.
namespace isle {

/// In the race: boards the raft, and sends the skiff's shot back until both its bags are off.
void chase_the_skiff(Adventurer& mina);
/// On the reef, from anywhere.
void beat_the_captain(Adventurer& mina);

}  // namespace isle
