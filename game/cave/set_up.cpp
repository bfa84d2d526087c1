#include <butai/app/game.hpp>

#include "cave/cracked_wall.hpp"
#include "cave/crate.hpp"
#include "cave/drip_torch.hpp"
#include "cave/firecracker.hpp"
#include "cave/lantern.hpp"
#include "cave/locked_door.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/plate.hpp"
#include "cave/refuge.hpp"
#include "cave/torch.hpp"
#include "hero/hero.hpp"
#include "interface/item_uses.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_cave(Game& game) {
    add_thing<Torch>(game, "Torch");
    add_thing<DripTorch>(game, "DripTorch");
    add_thing<Crate>(game, "Crate");
    add_thing<Plate>(game, "Plate");
    add_thing<LockedDoor>(game, "LockedDoor");
    add_thing<CrackedWall>(game, "CrackedWall");
    add_thing<LostGoblin>(game, "LostGoblin");
    add_thing<Refuge>(game, "Refuge");
    on_each_place(game, [](Place& place) { place.spawn<Lantern>(place); });

    on_use(game, "lantern", [](Place& place) { return place.first<Lantern>()->flare() ? Use::kept : Use::refused; });
    on_use(game, "firecracker", [](Place& place) {
        place.spawn<Firecracker>(place.hero());
        place.hero().play("attack");
        return Use::spent;
    });
}

}  // namespace isle
