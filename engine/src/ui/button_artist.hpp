#pragma once

#include <memory>
#include <vector>

#include "butai/scene/services.hpp"
#include "butai/ui/theme.hpp"
#include "graphics/typesetter.hpp"

namespace butai::detail {

/// The actions whose on-screen buttons are put away for a conversation, which may still speak of them. It is a service.
struct HiddenScreenButtons {
    std::vector<Name> actions;
};

/// What `Theme::draw_button` draws, with its colors multiplied by `tint`.
void draw_button_cap(Canvas& canvas, const Theme& theme, const ButtonLabel& label, Vec2 center, Color tint);

/// Shows the buttons in texts as the theme draws them, for the device in each player's hand.
std::unique_ptr<ButtonArtist> themed_button_artist(const Services& services);

}  // namespace butai::detail
