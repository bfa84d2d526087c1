#include "interface/finds.hpp"

#include <butai/app/game.hpp>
#include <butai/dialogue/variables.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/find.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/prizes.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/act.hpp>
#include <iterator>

#include "growth/build.hpp"
#include "interface/tally.hpp"
#include "interface/treasure_screen.hpp"

namespace isle {

namespace {

// A charm that she owns and that makes a pair with this one; or nothing.
std::string partner_of(const Services& game, std::string_view charm) {
    const auto& bag = game.state<Inventory>();
    for (const CharmPair& pair : all_pairs()) {
        const std::string_view other = pair.first == charm ? pair.second : pair.first;
        if ((pair.first == charm || pair.second == charm) && bag.has(other)) return std::string(other);
    }
    return {};
}

}  // namespace

void add_finds(Game& game) {
    expect_prizes(game);
    game.service<Vocabulary>().command("treasures", [&game](const Resume& resume, const std::string& charm) {
        dressed(game.push<TreasureScreen>(charm)).on<Left>([resume] { resume(); });
    });
    on_each_place(game, "finds", [&game](kit::Place& place) {
        place.on<ItemFound>([&game, &place](const ItemFound& found) {
            const bool has_room = std::ssize(worn_in(game, charm_slot)) < slot_size(game, charm_slot);
            const bool charm = effects_of(game, found.item).slot == charm_slot;
            if (charm && has_room) {
                equip(game, found.item);
                // The heart of a new charm comes full, once she has grown it.
                const int life = effects_of(game, found.item).bonus.life;
                place.run(act::after(2, [&place, life] { place.hero().heal(life); }));
            }
            game.state<Variables>().set("find_is_charm", charm);
            game.state<Variables>().set("find_partner", partner_of(game, found.item.id));
            if (found.item.id != "heart_piece") return;
            const int spare = spare_heart_pieces(game);
            found.icon.frame = heart_frame(game, spare == 0 ? 4 : spare);
        });
    });
}

}  // namespace isle
