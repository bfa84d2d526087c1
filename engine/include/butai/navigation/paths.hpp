#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "butai/core/vec2.hpp"

namespace butai {

class Actor;
class SpriteActor;

namespace detail {
class PathProgress;
}

/// What a path goes round, of all that stops its walker.
enum class Avoid : std::uint8_t {
    fixed,     ///< Walls, ledges and other fixed actors.
    standing,  ///< Those, and actors that did not move in the latest step: chests, gates, a villager at rest.
};

/// How a path is looked for.
struct PathOptions {
    Avoid avoid = Avoid::standing;  ///< What it goes round.
    float within = 0;               ///< How many pixels short of the goal count as being there.
    int limit = 16384;              ///< The most cells that one search visits, from 1 to 16,777,216.
    float cell = 16;                ///< A cell's side in pixels, from 2 to 256. Smaller finds more, and costs more.
};

/// A way that one walker can go.
struct Path {
    std::vector<Vec2> points{};  ///< Where its center is, each place where it turns, and where it ends. Never empty.
    bool complete = false;       ///< False if it ends at the nearest place that was found, and not at the goal.

    /// In pixels.
    float length() const;
};

/// A short way for `walker`'s center to `goal`, by its hit area and the tags that it passes and ignores.
/// It does not foresee moving actors, or stop between two ledges that are under two strides apart.
Path find_path(const SpriteActor& walker, Vec2 goal, const PathOptions& options = {});
/// A short way until `walker` touches `target`; or to its center, if that is not solid to it.
Path find_path(const SpriteActor& walker, const Actor& target, const PathOptions& options = {});

/// Leads one actor along a path, step by step: `walk(follower_.direction(*this, hero))`.
/// It finds a new path when the goal moves, when walls change, and when the walker is stuck or thrown off course.
class PathFollower {
public:
    /// Throws if an option is out of range.
    explicit PathFollower(const PathOptions& options = {});
    /// Takes over the other's path.
    PathFollower(PathFollower&&) noexcept = default;
    /// Takes over the other's path.
    PathFollower& operator=(PathFollower&&) noexcept = default;

    /// What to give `walk` in this step. It is 1 long, shorter to land on a point, and zero at the path's end.
    Vec2 direction(const SpriteActor& walker, Vec2 goal);
    /// The same, to an actor, as `find_path` takes one.
    Vec2 direction(const SpriteActor& walker, const Actor& target);
    /// Whether the latest `direction` found the walker at its goal.
    bool arrived() const;
    /// Whether the latest `direction` found it as near as it can get, and not there. It looks again twice a second.
    bool cut_off() const;
    /// Forgets the path, so that the next `direction` finds a new one.
    void reset();

private:
    detail::PathProgress& progress();

    PathOptions options_;
    std::shared_ptr<detail::PathProgress> progress_;
};

}  // namespace butai
