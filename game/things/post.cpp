#include "things/post.hpp"

#include <butai/map/map_object.hpp>

namespace isle {

Post::Post(Vec2 foot) : Fixture(foot, "sprites/post.json", "glint", {18, 12}) {}

Post::Post(const MapObject& object) : Post(object.position()) {}

}  // namespace isle
