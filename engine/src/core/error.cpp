#include "butai/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "butai/core/utf8.hpp"

namespace butai {

namespace {

// Insertions, deletions, replacements and swaps of neighbors.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row[b.size()];
}

}  // namespace

std::string Source::describe(std::string_view problem) const {
    if (file.empty()) return line > 0 ? fmt::format("line {}: {}", line, problem) : std::string(problem);
    return line > 0 ? fmt::format("{}:{}: {}", file, line, problem) : fmt::format("{}: {}", file, problem);
}

void Warnings::add(const std::string& text) {
    if (std::ranges::find(texts_, text) != texts_.end()) return;
    texts_.push_back(text);
    if (echo_ == Echo::print) std::fprintf(stderr, "warning: %s\n", text.c_str());
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longest = 200;
    if (word.size() > longest) return {};
    const std::string wanted = utf8::lower(word);
    const std::string* best = nullptr;
    std::size_t fewest = std::clamp<std::size_t>(word.size() / 3, 1, 3) + 1;
    for (const std::string& candidate : known) {
        if (candidate.size() > longest || candidate == word) continue;
        const std::size_t edits = edits_between(wanted, utf8::lower(candidate));
        if (edits < fewest) {
            fewest = edits;
            best = &candidate;
        }
    }
    return best != nullptr ? fmt::format("; did you mean \"{}\"?", *best) : "";
}

}  // namespace butai
