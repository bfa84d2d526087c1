#include "butai/core/name.hpp"

#include <algorithm>
#include <ostream>

#include "butai/core/error.hpp"

namespace butai {

void Name::own(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw Error("a name cannot hold a NUL character");
    char* copy = new char[text.size() + 1];
    *std::ranges::copy(text, copy).out = 0;
    hash_ = detail::fnv_basis;
    for (const char c : text) hash_ = detail::fnv_step(hash_, c);
    text_ = copy;
    owned_ = true;
}

void Name::drop() { delete[] text_; }

std::ostream& operator<<(std::ostream& out, const Name& name) { return out << name.text(); }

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
