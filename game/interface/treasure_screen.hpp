#pragma once

#include <butai/ui/menu_screen.hpp>
#include <string>

#include "prelude.hpp"

namespace isle {

/// Her charms, her figures, what the anchor can do, and her collections. Here she puts charms on, and reads bottles
/// again.
class TreasureScreen : public MenuScreen {
public:
    /// The cursor starts on that charm, if one is named.
    explicit TreasureScreen(std::string charm = {});

protected:
    void set_up() override;
    void render(Canvas& canvas) const override;

private:
    void add_charms();
    void add_moves();
    void add_progress();
    void add_bottles(int found, int total);

    std::string first_charm_;
};

/// The lines of the node `Flag_bottle_N`, in the current language. Reading them changes nothing.
StyledText message_in_bottle(const Services& game, int number);

}  // namespace isle
