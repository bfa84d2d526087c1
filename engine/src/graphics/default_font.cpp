#include <SDL.h>

#include "butai/core/files.hpp"
#include "graphics/typeface.hpp"

namespace butai::detail {

// cmake/font.cmake defines the BUTAI_FONT names. A program's own copy comes first, so that it plays the same anywhere.
std::optional<std::string> find_default_font() {
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const std::string beside = base ? base.get() : "./";
    for (const std::string& folder : {beside + "fonts", beside + "../share/butai/fonts", std::string(BUTAI_FONT_BUILT),
                                      std::string(BUTAI_FONT_INSTALLED)}) {
        if (auto found = files::find(files::join(folder, "efont-b14.pcf"))) return found;
    }
    return *BUTAI_FONT_SYSTEM != 0 ? files::find(BUTAI_FONT_SYSTEM) : std::nullopt;
}

}  // namespace butai::detail
