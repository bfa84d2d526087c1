#pragma once

#include "butai/graphics/picture.hpp"
#include "platform/sdl.hpp"

namespace butai::detail {

/// A surface over the pixels of `picture`, which must outlive it. It is for reading only.
Sdl<SDL_Surface> surface_over(const Picture& picture);
/// A copy of a surface of any format. A color key becomes transparency.
Picture picture_of(SDL_Surface& surface);

}  // namespace butai::detail
