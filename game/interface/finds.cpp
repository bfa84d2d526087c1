#include "interface/finds.hpp"

#include <butai/app/game.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/kit/find.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/prizes.hpp>
#include <iterator>

#include "interface/tally.hpp"

namespace isle {

void add_finds(Game& game) {
    expect_prizes(game);
    on_each_place(game, "finds", [&game](kit::Place& place) {
        place.on<ItemFound>([&game](const ItemFound& found) {
            const bool has_room = std::ssize(worn_in(game, charm_slot)) < slot_size(game, charm_slot);
            const bool charm = effects_of(game, found.item).slot == charm_slot;
            if (charm && has_room) equip(game, found.item);
            game.state<Variables>().set("find_is_charm", charm);
            if (found.item.id != "heart_piece") return;
            const int spare = spare_heart_pieces(game);
            found.icon.frame = heart_frame(game, spare == 0 ? 4 : spare);
        });
    });
}

}  // namespace isle
