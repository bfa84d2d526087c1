#pragma once

#include <string_view>

namespace butai::detail {

/// Without the spaces, tabs, line ends and no-break spaces at either end.
constexpr std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces[] = {" ", "\t", "\n", "\r", "\xC2\xA0"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

}  // namespace butai::detail
