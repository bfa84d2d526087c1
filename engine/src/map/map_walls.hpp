#pragma once

#include "butai/scene/scene.hpp"
#include "butai/scene/wall.hpp"
#include "map/wall_shapes.hpp"

namespace butai::detail {

/// Keeps a scene's `Wall`s, one for each kind, in step with its map. A change costs one block of cells.
class MapWalls {
public:
    MapWalls(Scene& scene, LiveMap& map) : scene_(scene), map_(map) {}

    /// Spawns the walls of all tiles, with those of `objects`, which never change.
    void build(WallShapes objects);
    /// Spawns any wall that a changed cell will need, so that it has joined the scene by the next step.
    void expect(Cell cell);
    /// Brings the walls of changed blocks up to date.
    void update();

private:
    struct Group {
        WallKind kind;
        Handle<Wall> wall;
        std::map<CellGrid::Key, std::vector<std::uint32_t>> slots;  // Which of the wall's pieces each block made.
        std::vector<CellGrid::Key> makers;                          // The reverse.
    };

    Group& group_of(const WallKind& kind);
    /// Makes `shapes` all that `key` adds to the walls, and returns the box around what changed.
    std::optional<Box> replace(CellGrid::Key key, WallShapes shapes);
    void replace(Group& group, CellGrid::Key key, std::vector<Convex> pieces, std::optional<Box>& changed);
    WallShapes shapes_in(const CellBox& cells) const;

    Scene& scene_;
    LiveMap& map_;
    std::vector<Group> groups_;
};

}  // namespace butai::detail
