#pragma once

#include <string>
#include <vector>

#include "butai/core/shapes.hpp"
#include "playtest/key.hpp"

namespace butai::detail::autoplay {

/// The side, in pixels, of the squares that `Situation::places` samples.
inline constexpr float place_side = 64;
/// A thing is reachable if the hero can stand within this many pixels of it.
inline constexpr float arms_length = 20;
/// A thing that has left its place, is not solid and is this near the hero, is taken to be carried.
inline constexpr float carrying_distance = 110;

/// What a player can do.
enum class Mode : std::uint8_t {
    free,   ///< Steer the hero.
    menu,   ///< Choose an entry, or an option of a dialogue.
    other,  ///< Press buttons: there is neither hero nor menu.
    ended,  ///< Nothing, as the game has quit.
};

/// An actor that the hero might do something with.
struct Thing {
    Key key = 0;
    Key kind = 0;      ///< Its class.
    Key rests_on = 0;  ///< A thing that it has been moved onto, such as a plate.
    int object = 0;    ///< Its place among the map's objects, from 1; or 0.
    Vec2 center{};
    float gap = 0;             ///< To the nearest place where the hero can stand.
    float walk = 0;            ///< How far it is to that place.
    std::uint32_t skills = 0;  ///< The game's own moves that suit it.
    std::uint8_t walls = 0;    ///< If it is displaced, a bit for each side on which it touches a wall.
    bool present = false;      ///< It can be hit.
    bool gone = false;         ///< It was present when the scene began, and has vanished or opened.
    bool displaced = false;    ///< It is not where it was then.
    bool moving = false;
    bool solid = false;
    bool pushable = false;
    bool interactive = false;
    bool door = false;
    bool gate = false;
    bool reachable = false;
};

/// One plain value in the saved states. What is false, zero or empty has none.
struct Reading {
    Key field = 0;
    Key value = 0;
    double number = 0;
    bool numeric = false;
    bool visits = false;  ///< It is the engine's count of how often dialogue was heard.
    bool item = false;    ///< It is a count in the inventory.
    bool of_map = false;  ///< It is something that a map remembers.
};

/// A place from which the hero may leave for good: at the scene's edge, or below a ledge.
struct Exit {
    Vec2 place{};
    Vec2 outward{};
};

/// What the explorer knows of a game at one moment.
struct Situation {
    Mode mode = Mode::ended;
    std::string map{};  ///< The hero's last; before there is a hero, the top scene's name.
    Vec2 hero{};
    Key zone = 0;  ///< Stands for the things that the hero can walk to.
    Key menu = 0;  ///< Stands for all the words of the menu on show, or for the top scene.
    std::uint64_t hash = 0;
    std::uint32_t goals = 0;  ///< Those that have been reached on the way here.
    int restarts = 0;         ///< Loads, new games and returns to the title, since there was a hero.
    int progress = 0;         ///< By the game's own measures.
    int buttons = 0;          ///< How many actions there are.
    bool had_hero = false;
    bool closable = false;
    std::vector<Key> entries{};  ///< Those of the menu that can be chosen.
    std::vector<Thing> things{};
    std::vector<Vec2> places{};  ///< One that can be walked to in each square.
    std::vector<Exit> exits{};
    std::vector<Reading> readings{};
    std::string field_names{};  ///< A line for each reading.
    std::vector<std::string> items{};

    void carry(auto& wire) {
        wire(mode, map, hero, zone, menu, hash, goals, restarts, progress, buttons, had_hero, closable, entries, things,
             places, exits, readings, field_names, items);
    }
    const Thing* find(Key key) const {
        for (const Thing& thing : things) {
            if (thing.key == key) return &thing;
        }
        return nullptr;
    }
};

}  // namespace butai::detail::autoplay
