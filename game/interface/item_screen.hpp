#pragma once

#include <butai/ui/menu_screen.hpp>

#include "prelude.hpp"

namespace isle {

/// What she carries, by name: every kind of supply, also those that she is out of, and then her tools and keepsakes.
/// Choosing a thing with a use takes it in hand, and choosing it again uses it.
class ItemScreen : public MenuScreen {
public:
    ItemScreen();

protected:
    void set_up() override;
};

}  // namespace isle
