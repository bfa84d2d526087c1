#pragma once

#include <butai/ui/menu_screen.hpp>

#include "prelude.hpp"

namespace isle {

/// A grid of what she carries. Choosing an item that has a use puts it on the `item` button.
class ItemScreen : public MenuScreen {
public:
    ItemScreen();

protected:
    void set_up() override;
};

/// The picture of the item called `id`.
Sprite item_icon(const Services& game, std::string_view id);

}  // namespace isle
