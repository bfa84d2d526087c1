#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "butai/scene/scene.hpp"
#include "butai/ui/menu.hpp"

namespace butai::kit {

class Place;

/// What a quest asks next of a hero who is in a certain place.
struct Lead {
    std::string quest{};          ///< Its id.
    std::string words{};          ///< The key of a text, which stands in for that of the quest's stage.
    std::optional<Vec2> point{};  ///< Where to go in this place. The local map marks it.
};

/// Which screens a game has: `game.service<kit::Screens>()`. Each starts as the kit's own, and can be replaced.
///
///     game.service<kit::Screens>().pause = [](Services& game) { game.push<MyPause>(); };
struct Screens {
    /// Starts or pushes a scene.
    using Open = std::function<void(Services&)>;
    /// A way to play other than the story, which the title offers.
    struct Mode {
        Phrase label{};  ///< On its button.
        Open start{};    ///< Called once the title has faded out.
    };

    /// With the kit's screens.
    Screens();

    Open title;                       ///< Starts a `TitleScreen`.
    Open pause;                       ///< Pushes a `PauseScreen`.
    Open options;                     ///< Calls `open_options`.
    Open quests;                      ///< Pushes a `QuestScreen`. If it is empty, the pause menu has no such entry.
    Open map;                         ///< Pushes a `MapScreen`. The same.
    Open defeat;                      ///< Pushes a `DefeatScreen`.
    Open ending;                      ///< Starts a `CreditsScreen`.
    std::function<void(Place&)> hud;  ///< Spawns a `Hud`. It may be empty.
    /// Spawns what is behind the title and the credits: `game.csv`'s `title_picture`, or else hills under stars.
    std::function<void(Scene&)> backdrop;
    float middle = 0.5F;        ///< Where the title and the credits are centered, as a share of the view's width.
    std::vector<Mode> modes{};  ///< Further buttons of the title.
    Open equipment;             ///< Pushes an `EquipmentScreen`. If it is empty, the pause menu has no such entry.
    /// Is given the title and each menu screen that the kit opens, once set up, to lend it a look. It may be empty.
    std::function<void(Scene&)> dress{};
    /// Gives the lead that holds now, if any. A notice tells of each new one. It may be empty.
    std::function<std::optional<Lead>(Place&)> lead{};
};

/// Hands `screen` to `Screens::dress`, and gives it back: `dressed(game.push<MyScreen>())`.
template <std::derived_from<Scene> T>
T& dressed(T& screen) {
    if (const auto& dress = screen.services().template service<Screens>().dress) dress(screen);
    return screen;
}

/// The setting for how the view follows: "look_ahead", as at first, "centered" or "margin".
inline constexpr std::string_view camera_setting = "camera";
/// The setting for what `dash` does: "toggle", as at first, or "hold".
inline constexpr std::string_view dash_setting = "dash";

/// Pushes the engine's options with the kit's below them, and gives the menu for more. `actions` can be rebound; with
/// none given, all but `aim` and `cancel`.
Menu& open_options(Services& game, std::vector<Name> actions = {});

}  // namespace butai::kit
