#include <butai/app/game.hpp>

#include "subjects.hpp"
#include "things/chest.hpp"
#include "things/fireflies.hpp"
#include "things/gate.hpp"
#include "things/pickup.hpp"
#include "things/post.hpp"
#include "things/pot.hpp"
#include "things/rock.hpp"
#include "things/sign.hpp"
#include "things/stage_prop.hpp"
#include "things/trigger.hpp"
#include "things/villager.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_things(Game& game) {
    add_thing<Chest>(game, "Chest");
    add_thing<Fireflies>(game, "Fireflies");
    add_thing<Gate>(game, "Gate");
    add_thing<Pickup>(game, "Pickup");
    add_thing<Post>(game, "Post");
    add_thing<Pot>(game, "Pot");
    add_thing<Rock>(game, "Rock");
    add_thing<Sign>(game, "Sign");
    add_thing<Trigger>(game, "Trigger");
    add_thing<Villager>(game, "Villager");
    game.register_actor<StageProp>("StageProp");
}

}  // namespace isle
