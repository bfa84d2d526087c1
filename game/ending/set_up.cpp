#include <butai/app/game.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/travel.hpp>

#include "ending/beacon.hpp"
#include "ending/boat.hpp"
#include "ending/credits.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_ending(Game& game) {
    add_class<Beacon>(game, "Beacon");
    add_class<Boat>(game, "Boat", {{"look"}, {"westward", Field::Kind::plain, false}});
    game.service<Screens>().ending = [](Services& services) { services.start<Credits>(); };
    // No door leads from the lamp to the homecoming, so its map is read ahead here.
    on_each_place(game, "homecoming", [](kit::Place& place) {
        if (place.entrance().map == "maps/lighthouse_top.tmx") place.service<Travel>().preload("village");
    });
}

}  // namespace isle
