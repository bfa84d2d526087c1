#pragma once

#include <cstdint>

#include "adventurer.hpp"

// The scripted player's skills with the sea cave's tide.
namespace isle {

enum class Water : std::uint8_t { low, high };

/// What the tide is, or is turning to.
Water water_of(Adventurer& mina);
/// Turns a sluice from dry ground, unless the tide is as wanted, and waits for the water.
void set_tide(Adventurer& mina, std::string_view sluice, Water wanted);
/// Waits for a leaky sluice to let the tide in.
void await_high_water(Adventurer& mina);
/// As `Adventurer::work`, but whenever the tide has come back she first lets it out again.
void race_the_tide(Adventurer& mina, std::string_view sluice, const std::string& goal,
                   const std::function<bool()>& done, const std::function<void()>& act);

/// Whether she could walk up to an object as things are.
bool can_walk_to(Adventurer& mina, std::string_view name);
/// Walks onto a spot.
void stand_at(Adventurer& mina, std::string_view spot);
/// Pushes a crate along `way` until it is in line with a plate.
void line_up(Adventurer& mina, std::string_view crate, Vec2 way, std::string_view plate);
/// Sends a floating crate along `way`: with a wave if there is a bank close behind it, and else with a tug.
void float_along(Adventurer& mina, std::string_view crate, Vec2 way);
/// One step of the way to the middle of a thing that lies flat.
void step_onto(Adventurer& mina, std::string_view name);
/// Hurls a rock onto a vent or a blowhole.
void plug(Adventurer& mina, std::string_view hole, std::string_view rock);
/// Stands on a blowhole until it has put her down at the other end.
void ride_spout(Adventurer& mina, std::string_view blowhole);
/// Hurls `load` into a clam, which she first makes gape by `sluice`.
void wedge(Adventurer& mina, std::string_view clam, const Actor& load, std::string_view sluice);

}  // namespace isle
