#pragma once

#include <set>

#include "butai/app/game.hpp"

namespace butai {

class MapScene;
struct TextStyle;

namespace detail {
struct CheckRules;
}

/// What a content check has found. Each fault is kept once.
class Faults {
public:
    /// Adds `file:line: problem`.
    void add(const Source& source, std::string_view problem);
    /// Adds a fault at a map object's line.
    void add(const MapObject& object, std::string_view problem);
    /// Calls `work`. If that throws an `Error`, adds it and gives false. `source` is put in front of it.
    /// To check an asset that only code names: `faults.attempt([&] { game.assets().path_of("boom.wav"); })`.
    bool attempt(const std::function<void()>& work, const Source& source = {});
    /// All so far, oldest first.
    const std::vector<std::string>& all() const { return texts_; }

private:
    std::vector<std::string> texts_;
    std::set<std::string> said_;
};

/// Throws an `Error` if `name` names nothing of its kind.
using NameRule = std::function<void(Game& game, const std::string& name)>;

/// The usual rules for `Checks::property` and `Checks::argument`.
namespace must_name {
/// A node of the script in `DialogueSetup`.
NameRule node();
/// An item of the table in `Checks::items`.
NameRule item();
/// A map.
NameRule map();
/// A file among the assets, which is `pattern` with the name in place of `{}`: `asset("sounds/{}.wav")`.
NameRule asset(std::string pattern = "{}");
}  // namespace must_name

/// What a game tells `--check`, in its set-up function: `game.service<Checks>()`. None of it has a part in play.
class Checks {
public:
    /// Where a player whose center is at `from` can get by way of `object`, if anywhere.
    using Way = std::function<std::optional<Vec2>(MapScene& map, const MapObject& object, Vec2 from)>;

    std::string first_map{};   ///< Where the game begins. Empty means the map that the set-up starts, or else any.
    Name items = "items.csv";  ///< The game's `ItemTable`, if that file is there.
    float reach = 32;          ///< How near, in pixels, a player must be able to come to a thing.

    /// With the engine's own checks.
    Checks();

    /// Adds a checker that is called once.
    void add(std::function<void(Game&, Faults&)> checker);
    /// Adds a checker that is called for each map, as the player would find it.
    void add(std::function<void(MapScene&, Faults&)> checker);
    /// Holds a text property to `rule`: on objects of one class, or with none given on all objects and maps.
    void property(std::string name, NameRule rule, std::string class_name = "");
    /// Holds an argument, from 0, of a dialogue command or function to `rule`, where the script spells it out.
    void argument(std::string word, int index, NameRule rule);
    /// Each text whose key starts with `prefix` must fit `lines` lines of `style.width`, in every language.
    /// Dialogue has the keys `line:...`, and is measured without its speaker.
    /// A placeholder is measured as `88`.
    void text_box(std::string prefix, const TextStyle& style, int lines = 1);

    /// Actors of this map class do not bar the way for good: a gate, a pot.
    void opens(std::string class_name);
    /// Actors with this tag bar the way, though the player passes them: a pit.
    void bars(Name tag);
    /// Objects of this class take the player where walking does not. `way` is asked for each place that is reached.
    void way(std::string class_name, Way way);
    /// The objects that `test` is true of may lie in walls and out of reach.
    void exempt(std::function<bool(const MapObject&)> test);
    /// Maps, pictures and sounds in this folder of the assets are no part of the game.
    void skip(std::string folder);

private:
    friend struct detail::CheckRules;
    std::shared_ptr<detail::CheckRules> rules_;
};

/// What `--check` does: sets the game up, and gives every fault in its content as `file:line: problem`, sorted.
std::vector<std::string> check_content(GameOptions options, const GameSetup& set_up);

}  // namespace butai
