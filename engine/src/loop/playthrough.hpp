#pragma once

#include <memory>
#include <optional>

#include "loop/settings_link.hpp"
#include "replay/replay.hpp"

namespace butai::detail {

/// One game from set-up to end, with its saves, settings and replay. `run` and `Rehearsal` each step one.
class Playthrough {
public:
    struct Plan {
        std::optional<std::string> save_folder{};  ///< With none, and in a replay, saves and settings stay in memory.
        std::string language{};
        std::string record{};
        std::string replay{};
    };

    /// Makes the game, with no scene yet.
    Playthrough(GameOptions options, Plan plan);

    Game& game() { return game_; }
    /// Calls `set_up`, then starts recording or replaying.
    void start(const GameSetup& set_up);
    void step();
    bool replaying() const { return replay_file_ != nullptr; }
    /// Whether the game has quit or the replay is at its end.
    bool over() const { return !game_.running() || (player_ && player_->finished()); }
    /// Ends a recording with the hash of the last state, and stores the settings.
    void finish();

private:
    void open_storage();
    void open_journal(const Value& saves);
    void as_step(std::int64_t step, const std::function<void()>& work);

    Plan plan_;
    std::string stored_language_;
    std::unique_ptr<ReplayReader> replay_file_;
    std::optional<DiskJournal> journal_;
    std::vector<std::pair<DiskJournal::Call, Value>> set_up_answers_;  // The recorder starts after the set-up.
    Game game_;
    SettingsLink settings_link_{game_};
    std::optional<ReplayRecorder> recorder_;
    std::optional<ReplayPlayer> player_;
};

}  // namespace butai::detail
