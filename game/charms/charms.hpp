#pragma once

#include <string_view>

#include "prelude.hpp"

namespace butai {
class Actor;
}

namespace isle {

class Anchor;

/// Has the charms that Mina wears, her knacks and the smith's work on her anchor, take effect in her scene. The quake
/// charm is `GroundPound`'s.
void fit_charms(Hero& hero, Anchor& anchor);

/// Whether she wears that charm.
bool wears(const Actor& hero, std::string_view charm);
/// Whether the charms that she wears make that pair: see `all_pairs`.
bool has_pair(const Actor& hero, std::string_view pair);
/// Floats the icon of a charm or a work up from her head, to say that it has just done something.
void show_token(Hero& hero, std::string_view item);

}  // namespace isle
