#include "butai/core/tags.hpp"

#include <algorithm>
#include <ostream>

namespace butai {

Tags::Tags(std::initializer_list<Name> names) {
    names_.reserve(names.size());
    for (const Name& name : names) add(name);
}

Tags Tags::parse(std::string_view text) {
    Tags tags;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(", \t\r\n"), text.size());
        if (end > 0) tags.add(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return tags;
}

bool Tags::has(const Name& tag) const { return std::ranges::find(names_, tag) != names_.end(); }

void Tags::add(const Name& tag) {
    if (!has(tag)) names_.push_back(tag);
}

void Tags::remove(const Name& tag) {
    const auto found = std::ranges::find(names_, tag);
    if (found != names_.end()) names_.erase(found);
}

bool Tags::operator==(const Tags& other) const {
    return count() == other.count() && std::ranges::all_of(names_, [&](const Name& tag) { return other.has(tag); });
}

std::ostream& operator<<(std::ostream& out, const Tags& tags) {
    out << '{';
    for (const Name& tag : tags) out << (&tag == tags.names_.data() ? "" : ", ") << tag;
    return out << '}';
}

}  // namespace butai
