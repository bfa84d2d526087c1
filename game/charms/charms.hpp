#pragma once

#include <string_view>

#include "prelude.hpp"

namespace butai {
class Actor;
}

namespace isle {

class Anchor;

/// Has the charms that Mina wears, and the smith's work on her anchor, take effect in her scene. The quake charm is
/// `GroundPound`'s.
void fit_charms(Hero& hero, Anchor& anchor);

/// Whether she wears that charm.
bool wears(const Actor& hero, std::string_view charm);
/// Floats a charm's icon up from her head, to say that it has just done something.
void show_charm(Hero& hero, std::string_view charm);

}  // namespace isle
