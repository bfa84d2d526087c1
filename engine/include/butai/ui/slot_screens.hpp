#pragma once

#include "butai/save/saves.hpp"
#include "butai/ui/menu_screen.hpp"

namespace butai {

/// To a `SaveScreen`, after a save was written. That depends on the disk, so let it change only what is seen or heard.
struct Saved {
    const SaveSlot& slot;  ///< As it is now.
};

/// Saves every `state` to a slot of the player's choice, and asks before it overwrites one. It stays open afterward,
/// and says that the game was saved or why not.
class SaveScreen : public MenuScreen {
public:
    /// Offers the slots "1" to `slots`, from 1 to 99, and saves with `summary`, whose place is a key in `Strings`.
    explicit SaveScreen(SaveSummary summary = {}, int slots = 3);

protected:
    /// Reads the slots.
    void set_up() override;

private:
    void fill();
    void save(const std::string& name);

    SaveSummary summary_;
    std::vector<std::string> names_;
};

/// Loads a slot of the player's choice. It says so before it loads a backup, and why a slot cannot be loaded.
class LoadScreen : public MenuScreen {
public:
    /// Offers the autosave, if there is one, and the slots "1" to `slots`, from 1 to 99. Once every `state` is loaded
    /// it closes and calls `loaded`, which starts the scene that the player was in.
    explicit LoadScreen(std::function<void(const SaveSlot&)> loaded, int slots = 3);

protected:
    /// Reads the slots.
    void set_up() override;

private:
    void load(const std::string& name);

    std::function<void(const SaveSlot&)> loaded_;
    std::vector<std::string> names_;
};

}  // namespace butai
