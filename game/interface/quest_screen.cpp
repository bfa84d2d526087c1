#include "interface/quest_screen.hpp"

#include <algorithm>
#include <butai/kit/notices.hpp>
#include <butai/ui/theme.hpp>
#include <string_view>
#include <utility>

#include "interface/chart_screen.hpp"
#include "interface/leads.hpp"
#include "interface/looks.hpp"
#include "interface/marks.hpp"

namespace isle {

namespace {

constexpr struct {
    Rect pages{36, 30, 568, 314};
    float list_width = 252;
    float list_height = 270;
    Rect entry{344, 52, 240, 260};  ///< What is written on of the right page.
    float pip_pitch = 20;
    float rule = 22;                   ///< From one ruled line to the next.
    Rect postcard{70, 200, 200, 104};  ///< Under the list, while that is short.
    std::size_t short_list = 6;
} logbook;

/// Whose portrait is pasted in beside a quest. One that is missing here has Mina's.
constexpr std::pair<std::string_view, const char*> quest_givers[] = {
    {"oil", "keeper"},  {"toy_boat", "child"}, {"mushrooms", "granny"}, {"pond", "goblin"}, {"mail", "goblin"},
    {"hens", "granny"}, {"mill", "farmer"},    {"ode", "smith"},        {"pie", "landlady"}};

Sprite giver_of(const Quest& quest) {
    const auto* giver = std::ranges::find(quest_givers, quest.id, &std::pair<std::string_view, const char*>::first);
    return {.image = std::string("portraits/") + (giver != std::end(quest_givers) ? giver->second : "hero") + ".png"};
}

void draw_pips(Canvas& canvas, const QuestCount& counted, Vec2 at, const TextStyle& style) {
    for (int pip = 0; pip < counted.goal; ++pip, at.x += logbook.pip_pitch) {
        draw_mark(canvas, pip < counted.count ? "ticked" : "unticked", at);
    }
    if (counted.goal == 0) return;
    canvas.text(std::to_string(counted.count) + "/" + std::to_string(counted.goal), at + Vec2{2, 1}, style);
}

}  // namespace

QuestScreen::QuestScreen() : MenuScreen({.width = logbook.pages.width, .within = logbook.pages}, "quests") {}

void QuestScreen::set_up() {
    listed_ = {story_so_far(services())};
    for (const Quest& quest : state<Quests>().all()) {
        if (quest.id != main_quest) listed_.push_back(quest);
    }
    std::ranges::stable_sort(listed_, {}, &Quest::finished);

    auto& pages = menu().add(ui::Row());
    auto& list = pages.add(ui::Column({.width = logbook.list_width, .height = logbook.list_height}));
    pages.add(ui::Column());
    for (const Quest& quest : listed_) {
        const char* mark = quest.finished() ? "ticked" : quest.id == main_quest ? "star" : "unticked";
        list.add(ui::Button("quest." + quest.id)).icon = mark_sprite(assets(), mark);
    }
}

// What comes next, and above it as many of the steps that she has taken as the page has room for.
void QuestScreen::draw_steps(Canvas& canvas, Vec2 at) const {
    const Item* next = next_step(kit::Place::current(services()));
    if (next == nullptr) return;
    const auto& theme = service<Theme>();
    TextStyle style = theme.text;
    style.width = logbook.entry.width - logbook.pip_pitch;
    style.line_gap = 8;
    const auto words_of = [this](const Item* step) { return service<Strings>().styled("lead." + step->id); };
    const auto height_of = [&](const Item* step) {
        return logbook.rule * static_cast<float>(wrap(assets(), words_of(step), style).size());
    };
    const Item* step = next;
    float room = logbook.entry.bottom() + 4 - at.y - height_of(next);
    while (step != story_steps(services()).data() && height_of(step - 1) <= room) room -= height_of(--step);
    for (; step <= next; at.y += height_of(step++)) {
        style.color = step == next ? theme.accent : theme.dim;
        draw_mark(canvas, step == next ? "unticked" : "ticked", at - Vec2{2, 1});
        canvas.text(words_of(step), at + Vec2{logbook.pip_pitch, 0}, style);
    }
    if (listed_.size() > logbook.short_list) return;
    draw_postcard(canvas, services(), logbook.postcard, region_of(next->text("map")), "sprites/target.json");
}

void QuestScreen::render(Canvas& canvas) const {
    const Menu* list = first<Menu>();
    if (list == nullptr || list->selected() < 0) return;
    const Quest& quest = listed_[static_cast<std::size_t>(list->selected())];
    const auto& theme = service<Theme>();
    const auto& strings = service<Strings>();
    const Vec2 corner = logbook.entry.top_left();
    canvas.set_pass(Pass::screen);
    canvas.set_depth({backdrop_layer + 1, 0});
    canvas.draw(giver_of(quest), corner);
    canvas.draw(Sprite{.image = "ui/photo_corners.png"}, corner - Vec2{4, 4});

    TextStyle heading = theme.text;
    heading.color = theme.accent;
    heading.width = logbook.entry.width - 76;
    canvas.text(strings.text("quest." + quest.id), corner + Vec2{76, 4}, heading);
    draw_pips(canvas, quest_count(services(), quest), corner + Vec2{76, 46}, theme.text);

    TextStyle task = theme.text;
    task.width = logbook.entry.width;
    task.line_gap = 8;  // The page is ruled.
    const StyledText words = strings.styled(quest.description_key());
    canvas.text(words.text, corner + Vec2{0, 84}, task);
    if (quest.id == main_quest) {
        draw_steps(canvas, corner + Vec2{0, 84 + measure(assets(), words, task).height + 8});
    }
    if (quest.finished()) canvas.draw(Sprite{.image = "ui/seal.png"}, corner + Vec2{176, 190});
}

}  // namespace isle
