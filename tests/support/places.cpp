#include "support/places.hpp"

#include <filesystem>
#include <fstream>
#include <random>

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"

namespace butai::test {

namespace fs = std::filesystem;

std::string source_path(std::string_view relative) { return files::join(BUTAI_SOURCE_DIR, relative); }

std::string build_path(std::string_view relative) { return files::join(BUTAI_BINARY_DIR, relative); }

TempFolder::TempFolder() {
    std::random_device device;
    do {
        path_ = (fs::canonical(fs::temp_directory_path()) / ("butai-" + std::to_string(device()))).generic_string();
    } while (!fs::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view relative, std::string_view bytes) const {
    std::string file = path(relative);
    fs::create_directories(fs::path(file).parent_path());
    // Not `files::write`, which waits for the disk.
    if (!std::ofstream(file, std::ios::binary)
             .write(bytes.data(), static_cast<std::streamsize>(bytes.size()))
             .flush()) {
        throw Error({file}, "cannot be written");
    }
    return file;
}

}  // namespace butai::test
