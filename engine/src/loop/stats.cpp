#include "loop/stats.hpp"

#include <fmt/core.h>

#include "scene/scene_stack.hpp"

namespace butai::detail {

namespace {

std::string row(std::string_view name, double seconds, std::int64_t count) {
    const double each = count > 0 ? seconds / static_cast<double>(count) : 0;
    return fmt::format("{:<10}{:>10}{:>12.2f}{:>12.5f}\n", name, count, seconds * 1000, each * 1000);
}

}  // namespace

std::string stats_table(const Game& game, const RenderStats& rendering) {
    std::string table = fmt::format("{:<10}{:>10}{:>12}{:>12}\n", "phase", "count", "total ms", "ms each");
    double whole = 0;
    for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
        const double seconds = SceneStack::of(game).times().seconds[phase];
        table += row(phase_names[phase], seconds, game.steps());
        whole += seconds;
    }
    table += row("step", whole, game.steps());
    return table + row("render", std::chrono::duration<double>(rendering.time).count(), rendering.frames);
}

}  // namespace butai::detail
