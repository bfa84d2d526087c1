#include "interface/satchel.hpp"

#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>

#include "hero/hero.hpp"
#include "interface/hud.hpp"
#include "interface/item_uses.hpp"
#include "interface/journey.hpp"
#include "world/place.hpp"

namespace isle {

Satchel::Satchel(Place& place) : place_(place) {
    add_tag(interface_tag);
    choose_if_none();
}

void Satchel::update(Step& step) {
    const Hero& hero = place_.hero();
    if (step.input().pressed("item") && hero.active() && hero.standing()) use(place_.state<Journey>().item);
    choose_if_none();
}

void Satchel::choose_if_none() {
    const auto& bag = place_.state<Inventory>();
    std::string& chosen = place_.state<Journey>().item;
    if (!chosen.empty() && bag.has(chosen)) return;
    chosen.clear();
    for (const ItemStack& stack : bag.all()) {
        if (!place_.service<ItemUses>().by_id.contains(stack.id)) continue;
        chosen = stack.id;
        return;
    }
}

void Satchel::use(const std::string& id) {
    const auto& uses = place_.service<ItemUses>().by_id;
    const auto found = uses.find(id);
    auto& bag = place_.state<Inventory>();
    const Use result = found != uses.end() && bag.has(id) ? found->second(place_) : Use::refused;
    if (result == Use::refused) place_.audio().play(place_.service<Theme>().sounds.refuse);
    if (result == Use::spent) bag.remove(id);
}

}  // namespace isle
