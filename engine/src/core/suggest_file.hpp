#pragma once

#include <string>

namespace butai::detail {

/// `; did you mean "hero.png"?` if a file beside the missing `path` has a name close to it; else empty.
std::string suggest_file(const std::string& path);

}  // namespace butai::detail
