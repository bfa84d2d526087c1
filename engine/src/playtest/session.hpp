#pragma once

#include <optional>
#include <typeindex>

#include "input/snapshot.hpp"
#include "playtest/flight_recorder.hpp"
#include "playtest/guide_rules.hpp"
#include "playtest/messages.hpp"
#include "playtest/roster.hpp"
#include "playtest/subject.hpp"

namespace butai {
class Menu;
}

namespace butai::detail::autoplay {

/// What the explorer's hands do in one step.
struct Controls {
    std::uint64_t held = 0;  ///< A bit for each action.
    Vec2 stick{};
    std::optional<Vec2> click{};  ///< In the view.
    std::string text{};
};

/// Thrown out of a step in which a fault shows, and after which play does not go on.
struct FaultFound {
    Finding finding;
};

/// One game under the explorer's input. All that it remembers follows from the steps so far, so a session that has
/// replayed some input is the same as the one that first made it up.
class Session {
public:
    /// A game that cannot be set up is the fault in every reply.
    explicit Session(const Subject& subject);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    Reply serve(const Request& request, FlightRecorder& recorder);

    /// Runs a step of a move. Throws `FaultFound`.
    void step(const Controls& controls = {});

    Game& game() const { return running_->game(); }
    const GuideRules& rules() const { return *rules_; }
    bool hints() const { return hints_; }
    /// The `Player` in slot 0 of the top scene, or null.
    const Player* hero() const { return hero_.get(); }
    /// Whether the hero answers the controls, and nothing is about to take them away.
    bool hero_is_free() const;
    /// The menu that has the cursor, or null.
    const Menu* menu() const;
    const Roster& roster() const { return roster_; }
    /// Floods from where the hero is.
    Ground& flood(const Ground::Obstacles& obstacles);
    /// The map, or other scene, that the hero was last in.
    const std::string& map() const { return map_; }
    std::uint32_t goals() const { return goals_; }
    int restarts() const { return restarts_; }
    /// Whether the game owes the controls back: it has had a hero, who has not just won or left for the title.
    bool owes_control() const { return had_hero_ && !excused_; }
    /// The last line of dialogue that was shown.
    const Source& last_line() const { return last_line_; }

private:
    void work(const Request& request);
    void play(const Tape& tape);
    void record(const Request& request);
    void run_step(std::string_view words);
    void watch();
    void watch_restarts(const Scene& bottom);
    void watch_hero();
    void look();

    std::unique_ptr<RunningGame> running_;
    const GuideRules* rules_ = nullptr;
    bool hints_;
    Finding broken_;
    std::vector<std::shared_ptr<const void>> maps_;  // So that no copy of this process reads one again.
    FlightRecorder* recorder_ = nullptr;
    Reply reply_;
    InputSnapshot input_;

    Handle<const Scene> top_;
    Handle<const Scene> bottom_;
    Handle<const Scene> listed_;  // The scene of the roster.
    Handle<const Player> hero_;
    std::optional<std::pair<std::type_index, std::string>> title_;
    Roster roster_;
    Ground ground_;
    std::string map_;
    Key map_key_ = 0;
    Vec2 place_;
    Source last_line_;
    std::uint32_t goals_ = 0;
    int assignments_ = 0;
    int restarts_ = 0;
    bool had_hero_ = false;
    bool excused_ = false;
};

// The parts of a session's work, each in a file of its own.

/// Makes a move, and plays on until a player has something to decide.
void make_move(Session& session, const Move& move, Reply& reply);
/// Fills in what the hero can reach, the menu's entries and the saved states.
void observe(Session& session, Situation& situation);
/// The keys of a menu's widgets, with 0 for those that cannot be chosen.
std::vector<Key> entry_keys(const Session& session, const Menu& menu);
/// Whether the hero is in a wall, or outside its map.
Finding check_footing(const Player& hero);
/// Whether the hero stands off the floor, or by a hole in a wall.
Finding check_walls(Session& session);
/// Keeps the maps in memory, but for those that are bad or would take too much of it.
std::vector<std::shared_ptr<const void>> read_maps(Game& game);
/// Lists the contents of the game, or of the request's map.
Contents survey(Game& game, const Request& request);

}  // namespace butai::detail::autoplay
