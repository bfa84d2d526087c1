#include "platform/program_path.hpp"

#include <SDL_filesystem.h>

#include <memory>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"

namespace butai::detail {

std::string program_path(const std::string& first_word) {
    std::error_code error;
    const std::filesystem::path own = std::filesystem::read_symlink("/proc/self/exe", error);
    if (!error) return path_text(own);
    const std::unique_ptr<char, decltype(&SDL_free)> base(SDL_GetBasePath(), SDL_free);
    return base ? files::join(base.get(), path_text(native_path(first_word).filename())) : first_word;
}

}  // namespace butai::detail
