#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>

#include "pirates/captain.hpp"
#include "pirates/skiff.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_pirates(Game& game) {
    const kit::Field when{"when", kit::Field::Kind::condition};
    add_class<Captain>(game, "Captain", {when, {"station"}});
    add_class<Skiff>(game, "Skiff", {when, {"course"}, {"raft"}});
    game.service<Checks>().exempt(
        [](const MapObject& object) { return object.class_name() == "Captain" || object.class_name() == "Skiff"; });
}

}  // namespace isle
