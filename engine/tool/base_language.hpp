#pragma once

#include "dialogue/script_outline.hpp"
#include "formats/csv.hpp"

namespace butai::tool {

/// The language whose column of `table` takes the words of `lines`: the one `stated`, or the one that the table shows.
/// Throws wherever that column might hold translations. `added` is the language that the user is adding, if any.
std::string base_language(const detail::CsvTable& table, const std::vector<detail::ScriptOutline::Line>& lines,
                          const std::string& stated, const std::string& added);

}  // namespace butai::tool
