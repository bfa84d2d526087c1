#pragma once

#include <butai/ui/menu_screen.hpp>

#include "prelude.hpp"

namespace isle {

/// What the anchor can do, her charms, and her collections. Here she puts charms on, and reads bottles again.
class TreasureScreen : public MenuScreen {
public:
    TreasureScreen();

protected:
    void set_up() override;

private:
    void add_anchor();
    void add_charms();
    void add_bottles(int found, int total);
};

/// The lines of the node `Flag_bottle_N`, in the current language. Reading them changes nothing.
StyledText message_in_bottle(const Services& game, int number);

}  // namespace isle
