#pragma once

#include <string>
#include <string_view>

#include "adventurer.hpp"

// The scripted player's skills in the wood and the hollow. Each skips what is done already.
namespace isle {

// wood_skills.cpp
/// Stands on a sunk catapult, and sinks its twin, to be flung to where it lands her.
/// False if a Drop on her way to it has flung her from its `twin` instead.
bool ride(Adventurer& mina, std::string_view catapult, std::string_view twin = {});
/// The same, where the twin is so far off that a puffer from `tub` must sink it.
void ride_on_a_blast(Adventurer& mina, std::string_view catapult, std::string_view twin, std::string_view tub);
/// The same, where a beat that begins at `cap` must sink it.
void ride_on_a_beat(Adventurer& mina, std::string_view catapult, std::string_view cap);
/// Hurls a loose drumcap onto a lily pad.
void set_on_pad(Adventurer& mina, std::string_view cap, std::string_view pad);
/// Starts a beat at each of these drumcaps in turn, until `condition` holds.
void drum(Adventurer& mina, Adventurer::Names caps, const std::string& condition);

/// A beat that one loose drumcap must carry over several gaps.
struct Relay {
    std::string_view cap;
    Adventurer::Names pads;
    std::string_view first;     ///< Where the beat is started.
    std::string_view finale{};  ///< Where a second one is, as the first leaves the last pad.
};
void relay(Adventurer& mina, const Relay& beat, const std::string& condition);

// wood_fights.cpp
void tear_padded_den(Adventurer& mina, std::string_view den);
void trip_runaway_den(Adventurer& mina, std::string_view den, std::string_view red, std::string_view blue);
void blast_iron_den(Adventurer& mina, std::string_view den);
/// Mows the grass over lurkers, and downs them, until `condition` holds.
/// She stops if she finds herself outside the rectangle `yard`.
void flush_out(Adventurer& mina, const std::string& condition, std::string_view yard);
void beat_gurt(Adventurer& mina);

}  // namespace isle
