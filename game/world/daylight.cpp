#include "world/daylight.hpp"

#include <butai/map/map_object.hpp>
#include <butai/scene/scene.hpp>
#include <optional>
#include <string>

namespace isle {

Daylight::Daylight(const MapObject& object) {
    const std::optional<Color> color = Color::parse(object.get<std::string>("color"));
    if (!color) object.fail("\"color\" must be a color such as #f9b93f");
    on<Spawned>([this, color] { scene().set_ambient(*color); });
}

}  // namespace isle
