#pragma once

#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace butai {

/// Where in a file something stands.
struct Source {
    std::string file{};  ///< The file's path, or empty.
    int line = 0;        ///< From 1, or 0 for the file as a whole.

    /// `file:line: problem`, leaving out what is not known.
    std::string describe(std::string_view problem) const;
};

/// Every failure in the engine. Its one line of text names the file, the place, the cause and, where known, the fix.
class Error : public std::runtime_error {
public:
    /// A failure that concerns no file, such as misuse.
    explicit Error(const std::string& problem) : std::runtime_error(problem) {}
    /// A fault in a file: `file:line: problem`.
    Error(const Source& source, std::string_view problem) : std::runtime_error(source.describe(problem)) {}
};

/// Things worth saying that do not stop the game. Each text is kept, and printed, once.
class Warnings {
public:
    /// Whether warnings also go to standard error.
    enum class Echo { print, quiet };

    /// Starts with none.
    explicit Warnings(Echo echo = Echo::print) : echo_(echo) {}
    /// Keeps `text`, and prints `warning: text`, unless it was said before.
    void add(const std::string& text);
    /// All so far, oldest first.
    const std::vector<std::string>& all() const { return texts_; }

private:
    Echo echo_;
    std::vector<std::string> texts_;
    std::set<std::string> said_;
};

/// The end of a message about an unknown word: `; did you mean "Chest"?`, or empty if none of `known` is close.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace butai
