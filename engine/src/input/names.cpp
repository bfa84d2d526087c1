#include "input/names.hpp"

#include <algorithm>

#include "butai/core/error.hpp"

namespace butai::detail {

namespace {

// Replays write names bare, between signs of their own.
bool is_plain_word(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](unsigned char c) { return c >= 0x80 || (c > ' ' && c != '=' && c != 0x7f); });
}

}  // namespace

std::size_t NameList::add(const Name& name) {
    if (const auto found = std::ranges::find(names_, name); found != names_.end()) return found - names_.begin();
    const std::string refusal = "cannot add the input " + std::string(kind_) + " \"" + name.str() + "\": ";
    if (!is_plain_word(name.text())) throw Error(refusal + "a name is one word, with no space or \"=\"");
    if (names_.size() == limit_) throw Error(refusal + "there can be only " + std::to_string(limit_));
    names_.push_back(name);
    return names_.size() - 1;
}

std::size_t NameList::index(const Name& name) const {
    if (const auto found = std::ranges::find(names_, name); found != names_.end()) return found - names_.begin();
    std::vector<std::string> known;
    known.reserve(names_.size());
    for (const Name& each : names_) known.push_back(each.str());
    std::string fix = did_you_mean(name.text(), known);
    if (fix.empty()) fix = "; add it with Input::add_" + std::string(kind_);
    throw Error("unknown input " + std::string(kind_) + " \"" + name.str() + "\"" + fix);
}

std::size_t slot_index(int slot, int first) {
    if (slot < first || slot >= Input::slots) {
        throw Error("player slot " + std::to_string(slot) + " is not from " + std::to_string(first) + " to " +
                    std::to_string(Input::slots - 1));
    }
    return static_cast<std::size_t>(slot);
}

}  // namespace butai::detail
