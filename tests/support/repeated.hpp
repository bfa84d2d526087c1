#pragma once

#include <string>

namespace butai::test {

/// `text`, `count` times over.
inline std::string repeated(const std::string& text, std::size_t count) {
    std::string all = count > 0 ? text : "";
    all.reserve(text.size() * count);
    while (all.size() < text.size() * count) all.append(all, 0, text.size() * count - all.size());
    return all;
}

/// The same, with each `@` as the number of its copy, from 1.
inline std::string numbered(const std::string& text, std::size_t count) {
    std::string all;
    for (std::size_t number = 1; number <= count; ++number) {
        std::string copy = text;
        for (auto at = copy.find('@'); at != std::string::npos; at = copy.find('@', at)) {
            copy.replace(at, 1, std::to_string(number));
        }
        all += copy;
    }
    return all;
}

}  // namespace butai::test
