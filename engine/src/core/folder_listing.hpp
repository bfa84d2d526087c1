#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace butai::detail {

bool is_folder(const std::string& path);
/// The files with that extension in `folder` and below it, sorted; with none given, all that is there.
/// Hidden files and editors' lock files are left out.
std::vector<std::string> files_below(const std::string& folder, std::string_view extension = {});

}  // namespace butai::detail
