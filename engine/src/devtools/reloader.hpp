#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "butai/app/game.hpp"

namespace butai::detail {

/// Brings a changed file into a running game.
///
/// Actors hold references to assets, and into them. So an asset keeps its address and swaps its contents for the new
/// ones, and the old contents live on here, which costs memory for each reload.
class Reloader {
public:
    /// `game` has been set up by `set_up`, and must outlive this.
    Reloader(Game& game, GameSetup set_up);

    /// Whether a file is of a kind that is reloaded.
    static bool knows(const std::string& path);
    /// Call it between steps. If it throws, the old version stays.
    void reload(const std::string& path);

private:
    template <class T, class Wanted>
    bool renew(Wanted wanted);
    void apply(const std::string& path);
    bool renew_picture(const std::string& path);
    void renew_sound(const std::string& path);
    void renew_script(const std::string& path);
    void renew_maps(const std::string& path);
    void restart_map();
    void try_drawing();

    Game& game_;
    GameSetup set_up_;
    std::vector<std::shared_ptr<void>> retired_;
    std::vector<std::function<void()>> undo_;
};

}  // namespace butai::detail
