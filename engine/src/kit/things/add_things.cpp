#include "butai/check/checks.hpp"
#include "butai/kit/chest.hpp"
#include "butai/kit/classes.hpp"
#include "butai/kit/crate.hpp"
#include "butai/kit/gate.hpp"
#include "butai/kit/hint.hpp"
#include "butai/kit/locked_door.hpp"
#include "butai/kit/pickup.hpp"
#include "butai/kit/plate.hpp"
#include "butai/kit/set_up.hpp"
#include "butai/kit/sign.hpp"
#include "butai/kit/stage_prop.hpp"
#include "butai/kit/trigger.hpp"
#include "kit/things/hint_lines.hpp"

namespace butai::kit {

void add_things(Game& game) {
    using Kind = Field::Kind;
    const Field sheet{"sheet"};
    const Field flag{"flag", Kind::flag};
    const Field item{"item", Kind::item, "coin"};
    const Field count{"count", Kind::plain, 1};
    const Field node{"node", Kind::node};
    const Field when{"when", Kind::condition};
    add_class<Chest>(game, "Chest", {item, count, flag, sheet});
    add_class<Crate>(game, "Crate", {sheet});
    add_class<Gate>(
        game, "Gate",
        {when, flag, {"side", Kind::plain, false}, {"stays", Kind::plain, true}, {"glance", Kind::plain, true}, sheet});
    add_class<Hint>(
        game, "Hint",
        {node, when, {"seconds", Kind::plain, 45}, {"setbacks", Kind::plain, 2}, {"in_fights", Kind::plain, false}});
    add_class<LockedDoor>(game, "LockedDoor", {{"key", Kind::item, "small_key"}, flag, sheet});
    add_class<Pickup>(game, "Pickup", {item, count, flag});
    add_class<Plate>(game, "Plate", {{"signal", Kind::own_signal}, sheet});
    add_class<Sign>(game, "Sign", {node, sheet});
    add_class<StageProp>(game, "StageProp");
    add_class<Trigger>(game, "Trigger", {node, when});
    // The engine's door has more properties than the two that most need.
    game.service<Classes>().all["Door"].fields = {{"map"}, {"spot"}};

    for (const char* name : {"Crate", "Gate", "LockedDoor"}) game.service<Checks>().opens(name);
    detail::add_hint_checks(game);
}

}  // namespace butai::kit
