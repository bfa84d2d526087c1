#pragma once

#include "butai/core/error.hpp"
#include "butai/text/dialogue_line.hpp"
#include "butai/text/strings.hpp"

namespace butai::detail {

/// Whether a text may start with `Name:`.
enum class Speaker { split, none };

/// Fills in a pattern and reads its markup, with the plural rules of `language`. Leaves `id` and `tags` empty.
/// A language with no rule takes the form `other`, and `warnings` is told.
DialogueLine render_text(std::string_view pattern, const std::vector<Placeholder>& values, std::string_view language,
                         Speaker speaker, Warnings* warnings = nullptr);
/// Throws for the faults in a pattern's markup that do not depend on its values.
void check_markup(std::string_view pattern, std::string_view language);

}  // namespace butai::detail
