#include "world/soundscape.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/switches.hpp>
#include <string>

namespace isle {

Soundscape::Soundscape(kit::Place& place) {
    const Properties& map = place.properties();
    const bool night = place.switches().holds(Condition("lamp_lit"));
    const bool dusk = place.switches().holds(Condition("bellback_beaten !lamp_lit"));
    if (const std::string by_day = map.get("wildlife", ""); !by_day.empty()) {
        wildlife_ = place.audio().ambience(night ? Name("sounds/ambience/night.ogg") : Name(by_day));
    }
    if (map.get("way_home", false) && dusk) place.audio().play_music("music/run_home.ogg", cross_fade);
}

}  // namespace isle
