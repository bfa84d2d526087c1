#pragma once

#include "butai/testing/rehearsal.hpp"

namespace butai::detail {

/// Throws `test.cpp:12: problem`, followed by the step, the scene, where the players are and what dialogue shows.
[[noreturn]] void fail_rehearsal(Game& game, Caller caller, std::string_view problem);

}  // namespace butai::detail
