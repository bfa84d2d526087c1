#pragma once

#include <string>

#include "butai/scene/actor.hpp"

// Words for the overlay, the content check and a rehearsal's failures.
namespace butai::detail {

/// The name of an actor's own class.
std::string class_of(const Actor& actor);
/// `(12, 30.5)`, to a hundredth of a pixel.
std::string text_of(Vec2 place);
/// `{enemy, heavy}`.
std::string text_of(const Tags& tags);
/// `text` with `folder` taken off the front of each path in it.
std::string without_folder(std::string text, const std::string& folder);

}  // namespace butai::detail
