#pragma once

#include <butai/kit/defeat_screen.hpp>

#include "prelude.hpp"

namespace isle {

/// The kit's, but the tide comes in over her and leaves her hat afloat.
class DefeatScreen : public kit::DefeatScreen {
public:
    explicit DefeatScreen(const kit::Hero& hero);

protected:
    void render(Canvas& canvas) const override;
    void wake() override;

private:
    Sprite fallen_;
    Vec2 fallen_at_;
};

}  // namespace isle
