#pragma once

// What a command checks before it writes to a path that its user typed.

#include <string>
#include <string_view>

namespace butai {
class Assets;
}

namespace butai::detail {

/// A kind of file that commands write.
struct OutputKind {
    std::string_view name;       ///< For messages, with its article.
    std::string_view signature;  ///< What such a file starts with.
};

inline constexpr OutputKind png_output{"a PNG picture", "\x89PNG"};
inline constexpr OutputKind replay_output{"a replay", "butai-replay "};

/// Throws if `path` is a file that holds anything but `kind`.
void protect_other_kinds(const std::string& path, const OutputKind& kind);
/// Throws if `path` is the file `input`, by whatever name.
void protect_input(const std::string& path, const std::string& input);
/// Throws if `path` is a file that `assets` has loaded.
void protect_assets(const std::string& path, Assets& assets);

}  // namespace butai::detail
