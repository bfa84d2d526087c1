#pragma once

#include <butai/ui/menu_screen.hpp>
#include <vector>

#include "interface/bells.hpp"

namespace isle {

/// The bells that answer, beside the chart. Choosing one takes her there.
class BellScreen : public MenuScreen {
public:
    BellScreen(KnownBell here, std::vector<KnownBell> others);

protected:
    void set_up() override;
    void render(Canvas& canvas) const override;

private:
    void travel_to(const KnownBell& bell);

    KnownBell here_;
    std::vector<KnownBell> others_;
};

/// The key of what a bell is called: `bell.NAME` if there is such a text, and else its place's.
std::string bell_title(const Strings& strings, const KnownBell& bell);

}  // namespace isle
