#include "interface/forge_screen.hpp"

#include <algorithm>
#include <butai/core/math.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/place.hpp>
#include <butai/kit/save_point.hpp>
#include <butai/kit/villager.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/ui/theme.hpp>

#include "growth/panels.hpp"
#include "interface/looks.hpp"
#include "interface/work_card.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect cards{154, 24, 322, 228};
    Vec2 anchor{24, 38};  ///< The corner of its picture.
    Rect purse{6, 226, 146, 24};
    float smith_range = 160;
    float bell_range = 110;
    int steps_a_blow = 14;
    int blows = 3;
} forge_look;

constexpr const char* branch_names[branch_count] = {"weight", "chain", "ward"};

std::string branch_key(Branch branch) { return std::string("branch.") + branch_names[static_cast<int>(branch)]; }

bool is_by_a_fire(const kit::Place& place) {
    const Vec2 feet = place.hero().center();
    const auto is_the_smith = [&](const Villager& it) {
        return it.name() == "smith" && distance(it.center(), feet) < forge_look.smith_range;
    };
    return std::ranges::any_of(place.all<Villager>(), is_the_smith) ||
           place.nearest<SavePoint>(feet, {}, forge_look.bell_range) != nullptr;
}

}  // namespace

ForgeScreen::ForgeScreen()
    : MenuScreen({.columns = branch_count, .width = forge_look.cards.width, .within = forge_look.cards}, "forge"),
      sparks_({.size = 4,
               .color = Color::hex(0xFFE878),
               .end_color = Color::hex(0xD8503F),
               .life = 34,
               .speed = 5,
               .gravity = {0, 0.2F}}) {}

void ForgeScreen::set_up() {
    by_a_fire_ = is_by_a_fire(kit::Place::current(services()));
    auto& heads = menu().add(ui::Row());
    for (const Work& work : all_works().first(branch_count))
        heads.add(ui::Label(branch_key(work.branch), Align::center));
    const WorkCard* first_new = nullptr;
    for (const Work& work : all_works()) {
        const auto& card = menu().add(
            WorkCard(services(), work, [this, &work] { return open_to_her(work); }, [this, &work] { ask(work); }));
        const bool is_new = open_to_her(work) && offer_for(services(), work).kind != Offer::Kind::reforge;
        if (is_new && first_new == nullptr) first_new = &card;
    }
    if (first_new != nullptr) menu().select(*first_new);
}

bool ForgeScreen::open_to_her(const Work& work) const {
    const Offer offer = offer_for(services(), work);
    return can_take(services(), offer) && (by_a_fire_ || offer.kind != Offer::Kind::reforge);
}

void ForgeScreen::ask(const Work& work) {
    const Offer::Kind kind = offer_for(services(), work).kind;
    const char* key = kind == Offer::Kind::hone      ? "forge.ask.hone"
                      : kind == Offer::Kind::reforge ? "forge.ask.reforge"
                                                     : "forge.ask.forge";
    Menu& question =
        confirm(services(), {key, {item_name(services(), items_of(services()).at(work.id))}}, [this, &work] {
            if (!forge(services(), work)) return;
            hammer_steps_ = forge_look.blows * forge_look.steps_a_blow;
            just_made_ = &work;
        });
    question.select(question.count() - 2);  // Yes.
}

void ForgeScreen::update(Step& step) {
    MenuScreen::update(step);
    sparks_.step();
    const Work* selected = selected_work();
    if (selected != just_made_) just_made_ = nullptr;
    if (hammer_steps_ == 0) return;
    const bool strikes = hammer_steps_ % forge_look.steps_a_blow == 0;
    --hammer_steps_;
    if (!strikes) return;
    audio().play(hammer_steps_ < forge_look.steps_a_blow ? "sounds/forge_done.wav" : "sounds/forge_hammer.wav");
    sparks_.burst(forge_look.anchor + Vec2{64, 110}, 24);
}

const Work* ForgeScreen::selected_work() const {
    const Menu* cards = first<Menu>();
    if (cards == nullptr || cards->selected() < 0) return nullptr;
    return &dynamic_cast<const WorkCard&>(cards->widget(cards->selected())).work();
}

void ForgeScreen::render(Canvas& canvas) const {
    if (selected_work() == nullptr) return;
    const Work& work = *selected_work();
    Build tried = Build::of(services());
    if (just_made_ == nullptr) tried.fittings[work.part] = {&work, offer_for(services(), work).grade};

    canvas.set_pass(Pass::screen);
    canvas.set_depth({backdrop_layer + 1, 0});
    draw_anchor(canvas, tried);
    draw_purse(canvas);
    draw_figures(canvas, services(), tried);
    draw_description(canvas, services(), description(work), terms(work));
    sparks_.render(canvas);
}

// A work that is only tried on glows.
void ForgeScreen::draw_anchor(Canvas& canvas, const Build& tried) const {
    const Name image = "ui/anchor_works.json";
    const Sheet& sheet = assets().get<Sheet>(image);
    const Fittings fitted = fittings_of(services());
    const float heat = static_cast<float>(hammer_steps_ % forge_look.steps_a_blow) / forge_look.steps_a_blow;
    const Vec2 at = forge_look.anchor + Vec2{0, heat > 0.7F ? 2 : 0};
    canvas.draw(Sprite{.image = image, .frame = sheet.tag("bare").from, .flash = heat}, at);
    for (const int part : {0, 1, 2}) {
        const Work* work = tried.fittings[part].work;
        if (work == nullptr) continue;
        const float glow = work == fitted[part].work ? heat : 0.2F + 0.2F * math::sin(static_cast<float>(steps()) / 9);
        canvas.draw(Sprite{.image = image, .frame = sheet.tag(work->id).from, .flash = glow}, at);
    }
}

void ForgeScreen::draw_purse(Canvas& canvas) const {
    draw_label_plate(canvas, forge_look.purse);
    Vec2 at = forge_look.purse.top_left() + Vec2{22, 12};
    for (const char* item : {"scrap", "coin"}) {
        draw_small_icon(canvas, services(), item, at);
        canvas.text(std::to_string(state<Inventory>().count(item)), at + Vec2{14, -8}, service<Theme>().text);
        at.x += 66;
    }
}

StyledText ForgeScreen::terms(const Work& work) const {
    const auto& strings = service<Strings>();
    const Offer offer = offer_for(services(), work);
    const int scrap_short = offer.scrap - state<Inventory>().count("scrap");
    const int coins_short = offer.coins - state<Inventory>().count("coin");
    if (&work == just_made_) return strings.styled("forge.terms.made");
    if (offer.kind == Offer::Kind::done) return strings.styled("forge.terms.done");
    if (offer.kind == Offer::Kind::locked) return strings.styled("forge.terms.locked");
    if (offer.kind == Offer::Kind::reforge && !by_a_fire_) return strings.styled("forge.terms.far");
    if (scrap_short > 0) return strings.styled("forge.terms.no_scrap", {scrap_short});
    if (coins_short > 0) return strings.styled("forge.terms.no_coins", {coins_short});
    if (offer.kind == Offer::Kind::reforge) return strings.styled("forge.terms.reforge", {offer.coins});
    if (offer.kind == Offer::Kind::hone) return strings.styled("forge.terms.hone", {offer.scrap, offer.coins});
    return strings.styled("forge.terms.forge", {offer.scrap});
}

StyledText ForgeScreen::description(const Work& work) const {
    const auto& strings = service<Strings>();
    const Item& item = items_of(services()).at(work.id);
    const bool set = Build::of(services()).full_set() == work.branch;
    return strings.styled(set ? "forge.description.set" : "forge.description",
                          {item_name(services(), item), item_description(services(), item),
                           strings.text("item." + item.id + ".honed"), strings.text(branch_key(work.branch) + ".set")});
}

}  // namespace isle
