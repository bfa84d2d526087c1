#include "app/assets_folder.hpp"

#include "butai/core/error.hpp"
#include "butai/core/files.hpp"
#include "core/native_path.hpp"

namespace butai::detail {

std::string find_assets_folder(const std::string& flag, const std::string& option, const std::string& program) {
    if (!flag.empty()) {
        if (is_folder(flag)) return flag;
        throw Error({flag}, "there is no such folder, so --assets cannot use it" + suggest_file(flag));
    }
    const std::string home = files::folder_of(program);
    const std::string installed = "../share/" + files::stem_of(program) + "/assets";
    for (const std::string& folder : {option, files::join(home, "assets"), files::join(home, installed)}) {
        if (is_folder(folder)) return folder;
    }
    return option.empty() || is_folder("assets") ? "assets" : option;
}

}  // namespace butai::detail
