#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>

#include "dredge/ripple.hpp"
#include "dredge/stones.hpp"
#include "subjects.hpp"

namespace isle {

void set_up_dredge(Game& game) {
    using Kind = Field::Kind;
    add_class<Ripple>(game, "Ripple",
                      {{"item", Kind::item}, {"count", Kind::plain, 1}, {"flag", Kind::flag}, {"load"}, {"surprise"}});
    add_class<Stones>(game, "Stones", {{"when", Kind::condition}, {"flag", Kind::flag}});
    auto& checks = game.service<Checks>();
    checks.opens("Stones");
    checks.exempt([](const MapObject& object) { return object.class_name() == "Ripple"; });
}

}  // namespace isle
