#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/item_uses.hpp>
#include <string>

#include "cave/cave_air.hpp"
#include "cave/cracked_wall.hpp"
#include "cave/crate.hpp"
#include "cave/drip_torch.hpp"
#include "cave/firecracker.hpp"
#include "cave/lantern.hpp"
#include "cave/lost_goblin.hpp"
#include "cave/refuge.hpp"
#include "cave/see_through.hpp"
#include "cave/skittles.hpp"
#include "cave/stockpot.hpp"
#include "cave/torch.hpp"
#include "hero/hero.hpp"
#include "subjects.hpp"
#include "tide/plate.hpp"
#include "world/place.hpp"

namespace isle {

void set_up_cave(Game& game) {
    game.register_actor<Torch>("Torch");
    game.register_actor<DripTorch>("DripTorch");
    game.register_actor<Crate>("Crate");
    game.register_actor<Plate>("Plate");
    game.register_actor<SeeThroughGate>("Gate");
    game.register_actor<CrackedWall>("CrackedWall");
    game.register_actor<LostGoblin>("LostGoblin");
    game.register_actor<Refuge>("Refuge");
    add_class<Skittles>(game, "Skittles", {{"when", Field::Kind::condition}});
    game.service<Checks>().exempt([](const MapObject& object) { return object.class_name() == "Skittles"; });
    add_class<Stockpot>(game, "Stockpot", {{"wants"}});
    on_each_place(game, "lantern", [](kit::Place& place) { place.spawn<Lantern>(Place::of(place)); });
    on_each_place(game, "cave air", [](kit::Place& place) {
        const std::string& map = place.entrance().map;
        if (map.find("cave_") != std::string::npos || map.find("lair") != std::string::npos) place.spawn<CaveAir>();
    });

    on_use(game, "lantern",
           [](kit::Place& place) { return place.first<Lantern>()->flare() ? Use::kept : Use::refused; });
    on_use(game, "firecracker", [](kit::Place& place) {
        place.spawn<Firecracker>(Place::of(place).hero());
        place.hero().play("attack");
        return Use::spent;
    });
}

}  // namespace isle
