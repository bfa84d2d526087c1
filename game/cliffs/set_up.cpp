#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>

#include "cliffs/wind.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_cliffs(Game& game) {
    add_class<Wind>(game, "Wind", {{.name = "gale", .fallback = false}});
    game.service<Checks>().exempt([](const MapObject& object) { return object.class_name() == "Wind"; });
}

}  // namespace isle
