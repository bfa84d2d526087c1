#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/ui/menu_screen.hpp>

#include "growth/knacks.hpp"

namespace isle {

/// A card for the next knack of each school, over a medal for every knack that there is.
class KnackScreen : public MenuScreen {
public:
    KnackScreen();

protected:
    void set_up() override;
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    bool ask(const School& school);
    void learn(const School& school);

    Particles sparks_;
};

}  // namespace isle
