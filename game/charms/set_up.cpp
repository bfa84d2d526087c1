#include <butai/app/game.hpp>

#include "charms/charms.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_charms(Game& game) {
    on_each_place(game, "charms",
                  [](kit::Place& place) { fit_charms(Place::of(place).hero(), Place::of(place).anchor()); });
}

}  // namespace isle
