#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace butai::detail {

/// What a table may hold.
struct CsvLimits {
    static constexpr std::size_t bytes = std::size_t{32} << 20;
    static constexpr std::size_t columns = 256;      ///< Every row is filled out to this width.
    static constexpr std::size_t name_bytes = 1024;  ///< Of a column. Bounds the search for the header.
    static constexpr int title_rows = 100;           ///< Above the header, empty ones included.
    static constexpr std::size_t cells = 1'000'000;
};

struct CsvRow {
    int line = 0;                      ///< Where it starts in the file.
    int gap = 0;                       ///< Empty rows above it.
    std::vector<std::string> cells{};  ///< As many as the header has.
};

/// A table under a header, which names its columns: the first row with a cell `key`, `keys` or `id`, or else the first
/// row. Empty rows are left out, and unquoted cells are trimmed.
struct CsvTable {
    std::string path{};
    char separator = ',';
    std::string preamble{};  ///< The titles and the `sep=` row above the header, as written.
    int header_line = 1;
    std::vector<std::string> header{};  ///< As written. Empty for an empty file. A column may have no name.
    std::vector<CsvRow> rows{};

    /// The column of that name, in any letter case.
    std::optional<std::size_t> column(std::string_view name) const;
};

/// Reads a file in any encoding that `files::read_text` takes, separated by commas, semicolons or tabs.
CsvTable read_csv(const std::string& path);
/// Reads UTF-8 text with `\n` line ends. `path` is for messages.
CsvTable parse_csv(std::string_view text, const std::string& path);
/// The table as UTF-8 with a BOM, which spreadsheets need. A cell that they would run as a formula gets a leading
/// apostrophe, which `parse_csv` takes off again.
std::string csv_text(const CsvTable& table);

}  // namespace butai::detail
