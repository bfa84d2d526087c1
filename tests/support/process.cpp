#include "support/process.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "butai/core/files.hpp"
#include "support/places.hpp"

namespace butai::test {

namespace {

std::string quoted(const std::string& word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + "' ";
}

}  // namespace

Outcome run_program(const std::vector<std::string>& words, const std::string& input) {
    const TempFolder folder;
    std::string command;
    for (const std::string& word : words) command += quoted(word);
    command += "<" + quoted(folder.write("in", input)) + ">" + quoted(folder.path("out"));
    command += "2>" + quoted(folder.path("err"));
    const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor): all is quoted.
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), files::read(folder.path("out")),
            files::read(folder.path("err"))};
}

}  // namespace butai::test
