#pragma once

#include "butai/core/styled_text.hpp"

namespace butai::detail {

/// `text` in Unicode's form NFC, with its spans over the same letters. An accent takes the style of its letter.
StyledText composed(const StyledText& text);

}  // namespace butai::detail
