#pragma once

#include <butai/rpg/quests.hpp>
#include <butai/ui/menu_screen.hpp>
#include <vector>

#include "prelude.hpp"

namespace isle {

/// Mina's logbook: the quests on the left page, the story's own first, and the selected one on the right.
class QuestScreen : public MenuScreen {
public:
    QuestScreen();

protected:
    void set_up() override;
    void render(Canvas& canvas) const override;

private:
    void draw_steps(Canvas& canvas, Vec2 at) const;

    std::vector<Quest> listed_;
};

}  // namespace isle
