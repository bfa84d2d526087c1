#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "butai/core/error.hpp"

namespace butai::fuzz {

using Inputs = std::vector<std::string>;

/// One kind of file: how to read and use one, and sound files to start from.
struct Reader {
    std::string_view name;
    void (*read)(const std::string& bytes);  ///< Throws an `Error` if it refuses them.
    Inputs (*seeds)();
};

extern const Reader maps, sheets, yarn, tables, saves, replays;
inline constexpr std::array readers{&maps, &sheets, &yarn, &tables, &saves, &replays};

/// Reads `bytes`, and gives the refusal, or nothing if they were taken. Any other failure is a finding.
std::string try_input(const Reader& reader, const std::string& bytes);
/// The files of tests/fixtures/fuzz/NAME: further seeds, and what fuzzing has found.
Inputs kept_inputs(const Reader& reader);

/// Makes a finding of a broken promise.
void require(bool holds, std::string_view promise);
/// Makes a finding of a message that is not one line of UTF-8.
void check_message(std::string_view message);

/// Does something that may be refused, and goes on.
template <class Action>
void attempt(Action action) {
    try {
        action();
    } catch (const Error& error) {
        check_message(error.what());
    }
}

/// The bytes of each file whose name ends in `ending`, in a folder of this project.
Inputs files_in(std::string_view folder, std::string_view ending);
/// `text` with each `from` as `to`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A temporary folder that holds copies of the map fixtures and the sprites, and the game's `tilesets`.
const std::string& stage();
/// Writes a file there, and gives its path.
std::string put(std::string_view name, std::string_view bytes);
/// Whether a text seems to name a file outside the stage. Those are not tried, so that a finding holds on any machine.
bool leaves_stage(std::string_view text);

}  // namespace butai::fuzz
