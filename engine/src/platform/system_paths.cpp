#include "platform/system_paths.hpp"

#include <SDL_filesystem.h>

#include <memory>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"

namespace butai::detail {

namespace {

// One folder's name that every system takes. Changing this rule would hide players' saves.
std::string folder_name(std::string_view title) {
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    std::string name;
    for (const char c : title) {
        name += static_cast<unsigned char>(c) < ' ' || forbidden.find(c) != std::string_view::npos ? '_' : c;
    }
    name.erase(name.find_last_not_of(". ") + 1);
    return name.empty() ? "Butai" : name;
}

}  // namespace

std::string user_folder(std::string_view title) {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath("", folder_name(title).c_str()), SDL_free);
    return path ? path.get() : "";
}

std::string program_path(const std::string& first_word) {
    std::error_code error;
    const std::filesystem::path own = std::filesystem::read_symlink("/proc/self/exe", error);
    if (!error) return path_text(own);
    const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
    return base ? files::join(base.get(), path_text(native_path(first_word).filename())) : first_word;
}

}  // namespace butai::detail
