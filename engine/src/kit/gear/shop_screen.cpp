#include "butai/kit/shop_screen.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>

#include "butai/kit/content.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/ui/theme.hpp"
#include "kit/gear/cells.hpp"
#include "kit/gear/parts.hpp"

namespace butai {

void detail::require_price(const Item& item) {
    if (item.id == "coin") throw Error("a shop cannot offer \"coin\", which is the money");
    if (item.price == 0) throw Error("a shop cannot offer \"" + item.id + "\", as items.csv gives it no price");
}

namespace kit {

namespace {

constexpr struct {
    float width = 380;
    float list_height = 180;
    float row_height = 28;
    float coin_room = 22;
    float price_room = 64;
    Size purse{92, 30};
    int haste_steps = 10;
} stall;

bool has_price(const Item& item) { return item.price > 0 && item.id != "coin"; }

void draw_coin(Canvas& canvas, Vec2 center) {
    const Sprite coin{.image = "sprites/coin.json"};
    canvas.draw(coin, center - measure(canvas.assets(), coin).half());
}

// Writes one line that ends at `end.x`, with its middle at `end.y`.
void write_up_to(Canvas& canvas, const Theme& theme, const std::string& words, Vec2 end, Color color) {
    TextStyle style = theme.text;
    style.align = Align::right;
    style.color = color;
    canvas.text(words, {end.x, end.y - measure(canvas.assets(), words, style).height / 2}, style);
}

/// An icon, a name, how many the hero has, and a price.
class WareRow : public ui::Button {
public:
    WareRow(Phrase name, std::function<void()> chosen, int owned, int price)
        : Button(std::move(name), std::move(chosen)), owned_(owned), price_(price) {}

    Size measure(const Services& /*game*/, float /*width*/) const override { return {0, stall.row_height}; }
    void draw(Canvas& canvas, const Services& game, const Rect& area, bool selected) const override {
        const auto& theme = game.service<Theme>();
        const float price_end = area.right() - stall.coin_room;
        const float y = area.center().y;
        Button::draw(canvas, game, {area.x, area.y, area.width - stall.coin_room - 2 * stall.price_room, area.height},
                     selected);
        if (owned_ > 0) {
            const std::string words = Phrase("butai.shop.owned", {owned_}).in(game.service<Strings>()).text;
            write_up_to(canvas, theme, words, {price_end - stall.price_room, y}, theme.dim);
        }
        write_up_to(canvas, theme, std::to_string(price_), {price_end, y}, enabled ? theme.text.color : theme.dim);
        draw_coin(canvas, {area.right() - stall.coin_room / 2 + 2, y});
    }

private:
    int owned_;
    int price_;
};

/// Is in the shop for a moment after it opens, and after each press that comes in such a moment: while the player is
/// still tapping through the seller's talk.
class Haste : public Actor {
public:
    void update(Step& /*step*/) override {
        if (++age_ >= stall.haste_steps) release();
    }

private:
    int age_ = 0;
};

}  // namespace

ShopScreen::ShopScreen(std::vector<std::string> wares)
    : MenuScreen({.title = "butai.shop", .width = stall.width, .anchor = {0.5F, 0}}, "shop"),
      wares_(std::move(wares)) {}

void ShopScreen::set_up() {
    const ItemTable& items = items_of(services());
    for (const std::string& id : wares_) detail::require_price(items.at(id));
    if (wares_.empty()) {
        for (const Item& item : items.all()) {
            if (has_price(item)) wares_.push_back(item.id);
        }
    }
    auto& tabs = menu().add(ui::Tabs());
    buying_ = &tabs.add_page("butai.shop.buy", {.height = stall.list_height});
    selling_ = &tabs.add_page("butai.shop.sell", {.height = stall.list_height});
    spawn<Haste>();
    fill();
    if (!wares_.empty()) menu().select(buying_->widget(0));
}

void ShopScreen::render(Canvas& canvas) const {
    MenuScreen::render(canvas);
    const auto& theme = service<Theme>();
    const Rect panel = menu().area();
    const Rect purse{{std::min(panel.right() + 6, canvas.size().width - stall.purse.width), panel.y + 12}, stall.purse};
    canvas.set_pass(Pass::screen);
    canvas.set_depth({menu().layer() + 1, 0});
    draw_label_plate(canvas, purse);
    draw_coin(canvas, {purse.x + 16, purse.center().y});
    write_up_to(canvas, theme, std::to_string(state<Inventory>().count("coin")), {purse.right() - 10, purse.center().y},
                theme.text.color);
}

int ShopScreen::offer_for(const Item& item) const { return std::max(1, item.price / 2); }

void ShopScreen::fill() {
    const ItemTable& items = items_of(services());
    buying_->clear();
    selling_->clear();
    for (const std::string& id : wares_) add_row(*buying_, items.at(id), Trade::buy);
    for (const Item& item : items.all()) {
        if (effects_of(services(), item).unlisted) continue;
        if (has_price(item) && state<Inventory>().has(item.id)) add_row(*selling_, item, Trade::sell);
    }
    if (selling_->count() == 0) selling_->add(ui::Label("butai.shop.nothing", Align::center));
}

void ShopScreen::add_row(ui::Column& page, const Item& item, Trade trade) {
    const Services& game = services();
    const auto& bag = state<Inventory>();
    auto& row = page.add(WareRow([&game, item](const Strings&) { return StyledText(item_name(game, item)); },
                                 [this, item, trade] { ask(item, trade); }, bag.count(item.id), price_of(item, trade)));
    row.icon = item_icon(game, item);
    row.enabled = most_of(item, trade) > 0;
    std::string obstacle;
    if (!row.enabled && trade == Trade::sell) obstacle = "butai.shop.equipped";
    if (!row.enabled && trade == Trade::buy) obstacle = bag.room_for(item) == 0 ? "butai.shop.full" : "butai.shop.poor";
    row.hint = [&game, item, obstacle](const Strings&) {
        const std::string details = detail::item_details(game, item);
        if (obstacle.empty()) return StyledText(details);
        const std::string why = detail::built_in_text(game, obstacle);
        return StyledText{why + (details.empty() ? "" : "\n") + details,
                          {{.end = why.size(), .color = game.service<Theme>().warning}}};
    };
}

int ShopScreen::price_of(const Item& item, Trade trade) const {
    return trade == Trade::buy ? item.price : std::max(1, offer_for(item));
}

int ShopScreen::most_of(const Item& item, Trade trade) const {
    const auto& bag = state<Inventory>();
    if (trade == Trade::buy) return std::min(bag.room_for(item), bag.count("coin") / item.price);
    const int countable = (std::numeric_limits<int>::max() - bag.count("coin")) / price_of(item, trade);
    return std::min(countable, bag.count(item.id) - (is_equipped(services(), item) ? 1 : 0));
}

// The question lies below the list, so that taps in one place cannot both ask it and answer it.
void ShopScreen::ask(const Item& item, Trade trade) {
    const int most = most_of(item, trade);
    const auto count = std::make_shared<int>(1);
    Menu& question =
        open_menu(services(), {.columns = most > 1 ? 4 : 2, .width = stall.width + 60, .anchor = {0.5F, 1}});
    question.add(ui::Label(
        [this, item, trade, count](const Strings& strings) {
            return Phrase(trade == Trade::buy ? "butai.shop.ask_buy" : "butai.shop.ask_sell",
                          {item_name(services(), item), *count, *count * price_of(item, trade)})
                .in(strings);
        },
        Align::center));
    const auto add = [&question](Phrase words, std::function<void()> chosen) {
        question.add(ui::Button(std::move(words), std::move(chosen))).align = Align::center;
    };
    if (most > 1) {
        add("butai.shop.fewer", [count, most] { *count = *count > 1 ? *count - 1 : most; });
        add("butai.shop.more", [count, most] { *count = *count % most + 1; });
    }
    add("butai.yes", [this, &question, item, trade, count] {
        question.close();
        close_deal(item, trade, *count);
    });
    add("butai.no", [&question] { question.close(); });
    const bool hasty = first<Haste>() != nullptr;
    if (hasty) spawn<Haste>();
    question.select(question.count() - (trade == Trade::buy && !hasty ? 2 : 1));  // Yes, or No.
}

void ShopScreen::close_deal(const Item& item, Trade trade, int count) {
    if (count > most_of(item, trade)) return;
    auto& bag = state<Inventory>();
    const int total = count * price_of(item, trade);
    if (trade == Trade::buy) {
        bag.remove("coin", total);
        bag.grant(item, count);
    } else {
        bag.remove(item.id, count);
        bag.grant(detail::coin_of(items_of(services())), total);
    }
    audio().play("sounds/coin.wav");
    const int selected = menu().selected();
    fill();
    const int last = selling_->widget(0).selectable() || trade == Trade::buy ? menu().count() - 1 : 0;
    menu().select(std::clamp(selected, 0, last));
    if (trade == Trade::sell) return;
    // Until the cursor moves, this stands in for the row's hint, which may now say that she cannot buy another.
    menu().set_note({"butai.shop.bought", {item_name(services(), item), count}});
}

}  // namespace kit

}  // namespace butai
