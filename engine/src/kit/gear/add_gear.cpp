#include <limits>
#include <optional>
#include <utility>

#include "butai/check/checks.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/place.hpp"
#include "butai/kit/screens.hpp"
#include "butai/kit/set_up.hpp"
#include "butai/kit/shop_screen.hpp"
#include "kit/gear/parts.hpp"
#include "kit/world/words.hpp"

namespace butai::kit {

namespace {

constexpr std::size_t most_wares = 24;

template <std::size_t>
using Ware = const std::optional<std::string>&;

// A command has a fixed list of parameters, so this one has `most_wares` optional ones.
template <std::size_t... Index>
void add_shop_command(Game& game, Vocabulary& words, std::index_sequence<Index...> /*indices*/) {
    words.command("shop", [&game](const Resume& resume, Ware<Index>... given) {
        std::vector<std::string> wares;
        for (const std::optional<std::string>* ware : {&given...}) {
            if (*ware) wares.push_back(**ware);
        }
        Scene& shop = dressed(game.push<ShopScreen>(std::move(wares)));
        shop.on<Left>([resume] { resume(); });
    });
}

// A table that cannot be read is a fault of its own.
NameRule item_rule(void (*require)(Game&, const Item&)) {
    return [require](Game& game, const std::string& id) {
        if (Faults().attempt([&] { has_equipment(game); })) require(game, items_of(game).at(id));
    };
}

}  // namespace

void add_gear(Game& game) {
    game.service<Config>().define("slots", "");
    on_each_place(game, "satchel", detail::fit_satchel);
    detail::add_kit_words(game, [&game](Vocabulary& words) {
        words.command("equip", [&game](const std::string& id) { equip(game, items_of(game).at(id)); });
        words.command("unequip", [&game](const std::string& id) { unequip(game, items_of(game).at(id)); });
        words.function("equipped", [&game](const std::string& id) { return is_equipped(game, items_of(game).at(id)); });
        words.command("heal", [&game](std::optional<int> halves) {
            Place::current(game).hero().heal(halves.value_or(std::numeric_limits<int>::max()));
        });
    });
    auto& checks = game.service<Checks>();
    checks.add(detail::check_items);
    checks.argument("heal", 0, [](Game& /*checked*/, const std::string& halves) {
        if (halves.starts_with('-')) throw Error("heal takes a number of half hearts from 0 up, not " + halves);
    });
    const NameRule wearable = item_rule([](Game& checked, const Item& item) { detail::require_slot(checked, item); });
    for (const char* word : {"equip", "unequip", "equipped"}) checks.argument(word, 0, wearable);
}

void add_shops(Game& game) {
    detail::add_kit_words(
        game, [&game](Vocabulary& words) { add_shop_command(game, words, std::make_index_sequence<most_wares>()); });
    const NameRule for_sale = item_rule([](Game& /*checked*/, const Item& item) { detail::require_price(item); });
    const NameRule unless_replaced = [for_sale](Game& checked, const std::string& id) {
        if (checked.service<Vocabulary>().commands().at("shop").parameters.size() == most_wares) for_sale(checked, id);
    };
    for (int i = 0; std::cmp_less(i, most_wares); ++i) game.service<Checks>().argument("shop", i, unless_replaced);
}

}  // namespace butai::kit
