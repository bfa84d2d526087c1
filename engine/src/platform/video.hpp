#pragma once

#include <string>

#include "butai/core/vec2.hpp"
#include "platform/sdl.hpp"

namespace butai::detail {

/// SDL's video subsystem, one window and its renderer.
class Video {
public:
    /// Makes a hidden window, at the largest whole multiple of `view` that leaves some of the desktop free.
    /// Throws if there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none.
    Video(const std::string& title, Size view);

    SDL_Window& window() const { return *window_; }
    SDL_Renderer& renderer() const { return *renderer_; }

private:
    struct Subsystem {
        Subsystem();
        Subsystem(const Subsystem&) = delete;
        Subsystem& operator=(const Subsystem&) = delete;
        ~Subsystem();
    };
    bool open(const std::string& title, Size size, Uint32 renderer_flags);

    Subsystem subsystem_;
    Sdl<SDL_Window> window_;
    Sdl<SDL_Renderer> renderer_;
};

}  // namespace butai::detail
