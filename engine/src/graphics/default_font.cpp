#include <SDL_stdinc.h>

#include <vector>

#include "butai/core/files.hpp"
#include "graphics/typeface.hpp"
#include "platform/program_path.hpp"

namespace butai::detail {

namespace {

// Fonts with Japanese that come with the system. They have other widths than efont, so text is paged differently.
std::vector<std::string> system_fonts() {
#if defined(_WIN32)
    const char* windows = SDL_getenv("WINDIR");
    const std::string folder = files::join(windows != nullptr ? windows : "C:/Windows", "Fonts");
    return {files::join(folder, "msgothic.ttc"), files::join(folder, "YuGothM.ttc"), files::join(folder, "meiryo.ttc")};
#elif defined(__APPLE__)
    return {"/System/Library/Fonts/ヒラギノ角ゴシック W3.ttc", "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
#else
    return {};
#endif
}

}  // namespace

// cmake/font.cmake defines the BUTAI_FONT names. A program's own copy comes first, so that it plays the same anywhere.
std::optional<std::string> find_default_font() {
    const std::string program = program_path("game");
    const std::string folders[] = {"fonts", "../share/" + files::stem_of(program) + "/fonts", "../share/butai/fonts",
                                   BUTAI_FONT_BUILT, BUTAI_FONT_INSTALLED};
    for (const std::string& folder : folders) {
        if (auto found = files::find(files::join(files::folder_of(program), folder + "/efont-b14.pcf"))) return found;
    }
    if (auto found = *BUTAI_FONT_SYSTEM != 0 ? files::find(BUTAI_FONT_SYSTEM) : std::nullopt) return found;
    for (const std::string& font : system_fonts()) {
        if (auto found = files::find(font)) return found;
    }
    return std::nullopt;
}

}  // namespace butai::detail
