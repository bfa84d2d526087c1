#include "butai/kit/item_uses.hpp"

#include <algorithm>

#include "butai/kit/content.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/notices.hpp"
#include "butai/kit/place.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/scene/act.hpp"
#include "butai/ui/theme.hpp"
#include "kit/gear/parts.hpp"

namespace butai::kit {

namespace {

constexpr int mending_steps = 90;  // Between two half hearts.

void show_healing(Place& place) {
    Effects::of(place).show("sprites/sparkle.json", place.hero().center() + 2 * waist_height);
    play_sound(place.hero(), "sounds/heart.wav");
}

Use apply_effects(Place& place, const ItemEffects& effects) {
    const bool healing = effects.heals > 0 || effects.mends > 0;
    if (healing) {
        int& mending = place.state<Gear>().mending;
        if (effects.heals == 0 && mending > 0) return Use::refused;
        if (const Life& life = place.hero().life(); life.value() == life.maximum()) {
            Notices::of(place).announce("butai.bag.full_life");
            return Use::refused;
        }
        place.hero().heal(effects.heals);
        mending = std::max(mending, effects.mends);
        show_healing(place);
    }
    if (!effects.node.empty()) talk(place, effects.node);
    return healing ? Use::spent : Use::kept;
}

Use try_item(Place& place, const std::string& id) {
    const Services& game = place.services();
    const Item* item = items_of(game).find(id);
    if (item == nullptr || !place.state<Inventory>().has(id) || !has_use(game, *item)) return Use::refused;
    if (!place.hero().active() || !place.hero().standing()) return Use::refused;
    const auto& uses = place.service<ItemUses>().by_id;
    const auto own = uses.find(id);
    return own != uses.end() ? own->second(place) : apply_effects(place, effects_of(game, *item));
}

/// Uses the item in hand at a press of `item`, and keeps `Gear` to what the hero still owns.
class Satchel : public Actor {
public:
    explicit Satchel(Place& place) : place_(place) {
        add_tag(interface_tag);
        choose_if_none();
    }

    void update(Step& step) override {
        const Hero& hero = place_.hero();
        if (step.input().pressed("item") && hero.active() && hero.standing()) {
            use_item(place_, std::string(place_.state<Gear>().in_hand));
        }
        choose_if_none();
        std::erase_if(place_.state<Gear>().slots, [this](const auto& slot) { return lost(slot.first, slot.second); });
    }

private:
    bool usable(const std::string& id) const {
        const Item* item = id.empty() ? nullptr : items_of(place_.services()).find(id);
        return item != nullptr && place_.state<Inventory>().has(id) && has_use(place_.services(), *item);
    }

    void choose_if_none() {
        std::string& chosen = place_.state<Gear>().in_hand;
        if (usable(chosen)) return;
        const auto& stacks = place_.state<Inventory>().all();
        // Provisions come before a tool, of which there is only one.
        auto next = std::ranges::find_if(stacks, [this](const ItemStack& stack) {
            return usable(stack.id) && items_of(place_.services()).at(stack.id).limit != 1;
        });
        if (next == stacks.end())
            next = std::ranges::find_if(stacks, [this](const ItemStack& stack) { return usable(stack.id); });
        chosen = next != stacks.end() ? next->id : "";
    }

    // Tells the player of equipment that was taken away, or that the table no longer gives this slot.
    bool lost(const std::string& slot, const std::string& id) {
        const Services& game = place_.services();
        const Item* item = items_of(game).find(id);
        if (item == nullptr) return true;
        if (detail::is_worn_at(game, slot, *item)) return false;
        Notices::of(place_).announce({"butai.equipment.lost", {item_name(game, *item)}});
        return true;
    }

    Place& place_;
};

}  // namespace

void on_use(Services& game, const std::string& item, std::function<Use(Place&)> use) {
    game.service<ItemUses>().by_id[item] = std::move(use);
}

bool has_use(const Services& game, const Item& item) {
    const ItemEffects& effects = effects_of(game, item);
    return effects.heals > 0 || effects.mends > 0 || !effects.node.empty() ||
           game.service<ItemUses>().by_id.contains(item.id);
}

Use use_item(Place& place, const std::string& id) {
    const Use result = try_item(place, id);
    if (result == Use::spent) place.state<Inventory>().remove(id);
    const Name& refusal = place.service<Theme>().sounds.refuse;
    if (result == Use::refused && !refusal.empty()) place.audio().play(refusal);
    return result;
}

}  // namespace butai::kit

namespace butai::detail {

void fit_satchel(kit::Place& place) {
    place.spawn<kit::Satchel>(place);
    place.on<kit::Defeated>([&place] { place.state<kit::Gear>().mending = 0; });
    place.run(act::every(kit::mending_steps, [&place] {
        int& mending = place.state<kit::Gear>().mending;
        if (mending <= 0) return;
        --mending;
        if (place.hero().heal(1) > 0) kit::show_healing(place);
    }));
}

}  // namespace butai::detail
