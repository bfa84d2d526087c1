#include <butai/app/game.hpp>
#include <butai/rpg/travel.hpp>

#include "combat/effects.hpp"
#include "subjects.hpp"
#include "world/backdrop.hpp"
#include "world/glows.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_world(Game& game) {
    define_effect_settings(game);
    game.service<Travel>().use<Place>();
    on_each_place(game, [](Place& place) {
        place.spawn<Glows>(place, place.switches());
        if (place.properties().has("backdrop")) place.spawn<Backdrop>(place.properties().get<std::string>("backdrop"));
    });
}

}  // namespace isle
