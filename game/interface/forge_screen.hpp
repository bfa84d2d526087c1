#pragma once

#include <butai/graphics/particles.hpp>
#include <butai/ui/menu_screen.hpp>

#include "growth/build.hpp"

namespace isle {

/// The nine works, beside a picture of the anchor as the selected one would make it. She can forge and hone anywhere,
/// and re-forge only by the smith or a bell.
class ForgeScreen : public MenuScreen {
public:
    ForgeScreen();

protected:
    void set_up() override;
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    bool open_to_her(const Work& work) const;
    const Work* selected_work() const;
    void ask(const Work& work);
    void draw_anchor(Canvas& canvas, const Build& tried) const;
    void draw_purse(Canvas& canvas) const;
    StyledText terms(const Work& work) const;
    StyledText description(const Work& work) const;

    bool by_a_fire_ = false;
    int hammer_steps_ = 0;             // Left of the hammering.
    const Work* just_made_ = nullptr;  // Until the cursor leaves it.
    Particles sparks_;
};

}  // namespace isle
