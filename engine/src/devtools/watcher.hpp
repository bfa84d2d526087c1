#pragma once

#include <chrono>
#include <map>

#include "devtools/reloader.hpp"

namespace butai::detail {

/// `--watch`: looks for changed files among a game's assets, reloads them, and shows what is wrong with them.
class Watcher {
public:
    static constexpr std::chrono::milliseconds interval{250};

    /// `game` has been set up by `set_up`, and must outlive this. Its files as they are now count as unchanged.
    Watcher(Game& game, GameSetup set_up);

    /// Calls `poll` if `interval` has passed since it last did.
    void update(std::chrono::nanoseconds now);
    /// Reloads what has changed, and then tries again all that was refused. Call it between steps.
    void poll();

    /// Runs a step or a frame. An `Error` from it is shown, and halts the game until a file changes.
    void guard(const std::function<void()>& work);
    bool halted() const { return !failure_.empty(); }

    /// What it shows: a line for each refused file, and one for what halts the game.
    std::vector<std::string> problems() const;
    /// Draws them over all that `canvas` holds.
    void draw(Canvas& canvas) const;

private:
    using Stamps = std::map<std::string, std::pair<std::int64_t, std::uintmax_t>>;  // Time and size, by path.

    Stamps survey() const;
    bool retry();
    void note(std::string& kept, const Error& error) const;

    Game& game_;
    Reloader reloader_;
    Stamps stamps_;
    std::map<std::string, std::string> waiting_;  // Changed files that are not in the game, and why.
    std::string failure_;
    std::chrono::nanoseconds last_poll_{};
};

}  // namespace butai::detail
