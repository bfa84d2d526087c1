// The hearts and items by which a player tells one save from another.
#include <algorithm>
#include <cmath>

#include "butai/graphics/canvas.hpp"
#include "butai/graphics/sheet.hpp"
#include "butai/kit/config.hpp"
#include "butai/kit/content.hpp"
#include "butai/kit/gear.hpp"
#include "butai/rpg/inventory.hpp"
#include "butai/ui/slot_screens.hpp"
#include "kit/screens/parts.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    float hearts_from = 104;  ///< From a row's left end, past its name.
    float hearts_width = 128;
    float heart_pitch = 14;  ///< They close up if there are many.
    int most_halves = 40;
    float icon_side = 16;
    std::size_t most_icons = 8;
} badge;

// A save may hold anything, so what is not as `slot_badges` wrote it is left out.
int halves_in(const Value& extra, const char* key) {
    const Value* found = extra.type() == Value::Type::map ? extra.find(key) : nullptr;
    if (found == nullptr || found->type() != Value::Type::integer) return 0;
    return static_cast<int>(std::clamp<std::int64_t>(found->as_int(), 0, badge.most_halves));
}

std::vector<Sprite> icons_in(const Services& game, const Value& extra) {
    std::vector<Sprite> icons;
    const Value* ids = extra.type() == Value::Type::map ? extra.find("items") : nullptr;
    if (ids == nullptr || ids->type() != Value::Type::list) return icons;
    for (const Value& id : ids->as_list()) {
        const Item* item = id.type() == Value::Type::string ? kit::items_of(game).find(id.as_string()) : nullptr;
        if (item != nullptr && icons.size() < badge.most_icons) icons.push_back(kit::item_icon(game, *item));
    }
    return icons;
}

class SlotBadges : public Actor {
public:
    explicit SlotBadges(Menu& menu) : menu_(menu) {
        set_layer(menu.layer() + 1);
        on<Spawned>([this] { read_slots(); });
    }

    void read_slots() {
        const auto& saves = scene().service<Saves>();
        const bool loading = dynamic_cast<const LoadScreen*>(&scene()) != nullptr;
        const bool autosave_first = loading && saves.slot(Saves::autosave).status != SaveStatus::empty;
        rows_.clear();
        for (int number = autosave_first ? 0 : 1; std::ssize(rows_) < menu_->count(); ++number) {
            const SaveSlot slot = saves.slot(number == 0 ? std::string(Saves::autosave) : std::to_string(number));
            const Value extra = slot.status == SaveStatus::good ? slot.summary.extra : Value{};
            rows_.push_back(
                {halves_in(extra, "life"), halves_in(extra, "full_life"), icons_in(scene().services(), extra)});
        }
    }

    void render(Canvas& canvas) const override {
        if (!menu_ || !menu_->visible()) return;
        canvas.set_pass(Pass::screen);
        canvas.set_clip(menu_->area());
        for (int index = 0; index < std::ssize(rows_); ++index) {
            const Rect area = menu_->area_of(index);
            if (area.width < badge.hearts_from + badge.hearts_width) continue;
            draw_hearts(canvas, rows_[index], area.top_left() + Vec2{badge.hearts_from, 5});
            draw_icons(canvas, rows_[index], Vec2{area.right(), area.bottom()} - Vec2{14, 13});
        }
        canvas.set_clip(std::nullopt);
    }

private:
    struct Row {
        int life = 0;
        int full_life = 0;
        std::vector<Sprite> icons;
    };

    static void draw_hearts(Canvas& canvas, const Row& row, Vec2 at) {
        const int hearts = (row.full_life + 1) / 2;
        for (int heart = 0; heart < hearts; ++heart) {
            const int halves = row.life - 2 * heart;
            const char* tag = halves >= 2 ? "heart_full" : halves == 1 ? "heart_half" : "heart_empty";
            const int frame = canvas.assets().get<Sheet>("ui/hud.json").tag(tag).from;
            canvas.draw(Sprite{.image = "ui/hud.json", .frame = frame}, at);
            at.x += std::min(badge.heart_pitch, std::floor(badge.hearts_width / static_cast<float>(hearts)));
        }
    }

    static void draw_icons(Canvas& canvas, const Row& row, Vec2 last_center) {
        Vec2 center = last_center - Vec2{badge.icon_side * (static_cast<float>(row.icons.size()) - 1), 0};
        for (Sprite icon : row.icons) {
            if (icon.image.empty()) continue;
            const Size size = measure(canvas.assets(), icon);
            icon.scale = {badge.icon_side / size.width, badge.icon_side / size.width};
            canvas.draw(icon, center - size.half());
            center.x += badge.icon_side;
        }
    }

    Handle<Menu> menu_;
    std::vector<Row> rows_;
};

}  // namespace

Value slot_badges(const kit::Place& place) {
    const Services& game = place.services();
    Value::List items;
    for (const Item& item : kit::items_of(game).all()) {
        const kit::ItemEffects& effects = kit::effects_of(game, item);
        const bool is_ability = effects.unlisted && effects.slot.empty() && item.limit == 1;
        if (kit::is_equipped(game, item) || (is_ability && game.state<Inventory>().has(item.id))) {
            items.emplace_back(item.id);
        }
    }
    Value::Map extra{{"items", std::move(items)}};
    auto& config = game.service<kit::Config>();
    config.define("show_hearts", true);
    if (config.flag("show_hearts")) {
        extra["life"] = place.hero().life().value();
        extra["full_life"] = place.hero().life().maximum();
    }
    return extra;
}

void add_slot_badges(MenuScreen& screen) {
    auto& badges = screen.spawn<SlotBadges>(screen.menu());
    screen.on<Saved>([&badges] { badges.read_slots(); });
}

}  // namespace butai::detail
