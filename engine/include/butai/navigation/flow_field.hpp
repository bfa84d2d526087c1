#pragma once

#include <memory>
#include <vector>

#include "butai/core/vec2.hpp"

namespace butai {

class SpriteActor;

namespace detail {
class Flow;
}

/// How far and how finely a flow field is laid.
struct FlowOptions {
    float reach = 1024;  ///< The longest way that it knows, in pixels. At most 512 cells.
    float cell = 16;     ///< As in `PathOptions`.
};

/// Leads a crowd to one goal for the price of one search: `walk(field.direction(*this, hero.center()))`.
/// It goes round fixed actors only. Walkers of different shapes and passed tags may share it; use one for each goal.
/// It searches once for each kind of walker (hit area, sprite size and tags), and keeps up to 32 kinds.
class FlowField {
public:
    /// Throws if an option is out of range.
    explicit FlowField(const FlowOptions& options = {});
    /// Takes over the other's field.
    FlowField(FlowField&& other) noexcept;
    /// Takes over the other's field.
    FlowField& operator=(FlowField&& other) noexcept;
    ~FlowField();

    /// What to give `walk` in this step, as a `PathFollower` does. Zero at the goal, and with no way within reach.
    Vec2 direction(const SpriteActor& walker, Vec2 goal);

private:
    FlowOptions options_;
    std::vector<std::unique_ptr<detail::Flow>> flows_;  // One for each kind of walker.
};

}  // namespace butai
