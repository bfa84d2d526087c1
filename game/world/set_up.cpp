#include <butai/app/game.hpp>
#include <butai/kit/classes.hpp>
#include <butai/rpg/travel.hpp>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "subjects.hpp"
#include "world/air.hpp"
#include "world/backdrop.hpp"
#include "world/daylight.hpp"
#include "world/glows.hpp"
#include "world/grass.hpp"
#include "world/place.hpp"
#include "world/soundscape.hpp"
#include "world/trails.hpp"

namespace isle {

void set_up_world(Game& game) {
    game.service<Travel>().use<Place>();
    use_hero(game, [](kit::Place& place) -> kit::Hero& {
        auto& hero = place.spawn<Hero>(place.arrival());
        place.arrive(hero);
        place.spawn<Anchor>(hero);
        return hero;
    });
    game.service<Classes>().common.push_back({"glow"});
    game.service<Classes>().of_maps.push_back({"glow"});
    add_daylight(game);
    game.service<Classes>().of_maps.push_back({"wildlife"});
    game.service<Classes>().of_maps.push_back({"way_home", Field::Kind::plain, false});
    on_each_place(game, "soundscape", [](kit::Place& place) { place.spawn<Soundscape>(place); });
    on_each_place(game, "scenery", [](kit::Place& place) {
        place.spawn<Grass>(Place::of(place));
        place.spawn<Trails>(Place::of(place));
        place.spawn<Air>(place);
        place.spawn<Glows>(place, place.switches());
        if (place.properties().has("backdrop")) place.spawn<Backdrop>(place.properties().get<std::string>("backdrop"));
    });
}

}  // namespace isle
