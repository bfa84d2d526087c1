#pragma once

#include <string_view>

#include "harness.hpp"

namespace butai::bench {

/// Each is defined in NAME_case.cpp, and runs in under 45 seconds.
Results pairs_case();
Results draw_case();
Results step_case();
Results map_case();
Results swarm_case();
Results stress_case();
Results growth_case();

struct Case {
    std::string_view name;
    Results (*run)();
    std::string_view summary;
};

inline constexpr Case cases[] = {
    {"pairs", pairs_case, "Finding overlapping boxes, against Box2D's and Chipmunk's broad phases"},
    {"draw", draw_case, "A scene of y-sorted sprites, against a bare SDL_RenderCopy loop, in software"},
    {"step", step_case, "A whole step of bouncing circles, against Box2D and Chipmunk"},
    {"map", map_case, "A map of 1000x1000 cells: loading against a bare parse, playing against one of 100x100"},
    {"swarm", swarm_case, "A whole step of chasers that keep softly apart, and bullets, against Chipmunk"},
    {"stress", stress_case, "Awkward scenes: how a whole step grows from 10,000 actors to 100,000"},
    {"growth", growth_case, "Jobs that could be quadratic: how each grows with ten times the size"},
};

}  // namespace butai::bench
