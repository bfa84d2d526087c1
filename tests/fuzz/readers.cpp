#include "readers.hpp"

#include <filesystem>
#include <stdexcept>

#include "butai/core/files.hpp"
#include "butai/core/utf8.hpp"
#include "core/native_path.hpp"
#include "support/places.hpp"

namespace butai::fuzz {

namespace {

struct Stage : test::TempFolder {
    Stage() {
        const auto take = [&](std::string_view folder, std::string_view place) {
            std::filesystem::copy(test::source_path(folder), path(place), std::filesystem::copy_options::recursive);
        };
        take("tests/fixtures/maps", "");
        take("assets/sprites", "");
        take("assets/tilesets", "tilesets");
    }
};

const Stage& the_stage() {
    static const Stage folder;
    return folder;
}

}  // namespace

std::string try_input(const Reader& reader, const std::string& bytes) {
    try {
        reader.read(bytes);
    } catch (const Error& error) {
        check_message(error.what());
        return error.what();
    }
    return "";
}

Inputs kept_inputs(const Reader& reader) { return files_in("tests/fixtures/fuzz/" + std::string(reader.name), ""); }

void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("broken promise: " + std::string(promise));
}

void check_message(std::string_view message) {
    if (!message.empty() && message.find_first_of("\r\n") == message.npos &&
        utf8::find_invalid(message) == message.npos)
        return;
    require(false, "a message is one line of UTF-8, but this is not: " + std::string(message));
}

Inputs files_in(std::string_view folder, std::string_view ending) {
    const std::string path = test::source_path(folder);
    Inputs found;
    for (const std::string& name : detail::names_in(detail::native_path(path))) {
        if (name.ends_with(ending)) found.push_back(files::read(files::join(path, name)));
    }
    require(!found.empty(), "there are files in " + path);
    return found;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != text.npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

const std::string& stage() { return the_stage().path(); }

std::string put(std::string_view name, std::string_view bytes) { return the_stage().write(name, bytes); }

bool leaves_stage(std::string_view text) {
    for (const std::string_view start : {"\"/", "'/", "\"\\", "'\\", ">/"}) {
        for (auto at = text.find(start); at != text.npos; at = text.find(start, at + 1)) {
            if (!text.substr(at + 1).starts_with("/>")) return true;
        }
    }
    return text.find("..") != text.npos;
}

}  // namespace butai::fuzz
