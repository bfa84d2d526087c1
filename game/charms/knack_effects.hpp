#pragma once

#include "prelude.hpp"

namespace isle {

class Anchor;

/// Has the knacks that Mina knows take effect in her scene.
void fit_knacks(Hero& hero, Anchor& anchor);

}  // namespace isle
