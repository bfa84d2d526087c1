#pragma once

#include <butai/kit/pause_screen.hpp>

#include "prelude.hpp"

namespace isle {

/// The kit's, with all her pages, beside a card that says where to go next.
class PauseScreen : public kit::PauseScreen {
public:
    PauseScreen();

protected:
    void add_pages() override;
    void render(Canvas& canvas) const override;

private:
    Phrase status_;
    Phrase quest_;
};

}  // namespace isle
