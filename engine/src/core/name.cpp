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

}  // namespace butai
