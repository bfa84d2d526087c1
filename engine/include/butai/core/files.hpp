#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Files by UTF-8 path, on every system. A failure throws an `Error` that names the file and the cause.
namespace butai::files {

/// The largest file that is read: 256 MiB.
inline constexpr std::size_t size_limit = std::size_t{256} << 20;

/// The bytes of a file.
std::string read(const std::string& path, std::size_t limit = size_limit);
/// A text file as UTF-8 with `\n` line ends, whether it was saved so, with a BOM, as UTF-16, or with CRLF or CR.
std::string read_text(const std::string& path, std::size_t limit = size_limit);
/// What `read_text` makes of these bytes. `path` is for messages.
std::string decode_text(std::string bytes, const std::string& path);
/// Creates or replaces a file. The bytes go beside it first, so a failure leaves the old file whole.
/// A file keeps its permissions, and one that is read-only is refused.
void write(const std::string& path, std::string_view bytes);

/// The existing file or folder that `path` means, allowing for backslashes, letter case and decomposed accents.
std::optional<std::string> find(const std::string& path);
/// `path` as seen from `folder`, with forward slashes. An absolute `path` stays as it is.
std::string join(std::string_view folder, std::string_view path);
/// The folder that holds `path`; empty for a bare name.
std::string folder_of(std::string_view path);
/// The last part of `path`, less its extension.
std::string stem_of(std::string_view path);
/// The extension in lower case, with its dot; empty if there is none.
std::string extension_of(std::string_view path);

}  // namespace butai::files
