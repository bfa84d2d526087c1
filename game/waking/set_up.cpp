#include <butai/app/game.hpp>

#include "subjects.hpp"
#include "waking/waymarks.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_waking(Game& game) {
    on_each_place(game, "waymarks", [](kit::Place& place) {
        Waymarks& marks = place.spawn<Waymarks>(Place::of(place));
        marks.listen<TryingAgain>(place, [&marks] { marks.hand_on(); });
    });
}

}  // namespace isle
