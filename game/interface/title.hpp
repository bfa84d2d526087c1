#pragma once

#include <butai/save/saves.hpp>
#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace butai {
class Menu;
}

namespace isle {

/// A way to play other than the story.
struct GameMode {
    const char* label;  ///< The key of its button's text.
    void (*start)(Services& game);
};

/// The service that lists them for the title.
struct GameModes {
    std::vector<GameMode> all;
};

/// The first scene: a new game, continue, load, the other modes, options and quit.
class Title : public Scene {
public:
    Title() : Scene("title") {}

protected:
    void set_up() override;
    void render(Canvas& canvas) const override;

private:
    void add_journey_buttons();
    void new_game();
    void continue_from(const SaveSlot& slot);
    /// Fades out, and then calls `start`.
    void leave(void (*start)(Services&));

    Handle<Menu> menu_;
};

}  // namespace isle
