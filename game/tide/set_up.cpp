#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>

#include "subjects.hpp"
#include "tide/pile.hpp"
#include "tide/pontoon.hpp"
#include "tide/sluice.hpp"
#include "tide/tide.hpp"

namespace isle {

void set_up_tide(Game& game) {
    add_class<Tide>(game, "Tide", {{"signal", Field::Kind::signal}});
    add_class<Sluice>(game, "Sluice", {{"seconds", Field::Kind::amount, 0}});
    add_class<Pontoon>(game, "Pontoon");
    add_class<Pile>(game, "Pile");
    // The check sees each map at low water, with its pontoons afloat.
    auto& checks = game.service<Checks>();
    checks.opens("Pontoon");
    checks.exempt([](const MapObject& object) { return object.class_name() == "Tide"; });
}

}  // namespace isle
