#include "butai/kit/notices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "butai/kit/default_files.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/hud.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/place.hpp"
#include "butai/kit/screens.hpp"
#include "butai/kit/sign.hpp"
#include "butai/kit/villager.hpp"
#include "butai/kit/wiring.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/interact_prompt.hpp"
#include "butai/scene/ease.hpp"
#include "butai/scene/scene.hpp"
#include "butai/ui/theme.hpp"
#include "kit/screens/parts.hpp"
#include "kit/screens/quest_book.hpp"
#include "kit/screens/thought.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    int steps = 180;
    int steps_after_fight = 2 * steps_per_second;
    float fight_reach = 170;
    float slide_steps = 14;
    int steps_between_counts = 10;
    float left = 232;       ///< Of a panel that would otherwise cover ten hearts.
    float right = 60;       ///< What the menu button takes.
    float widest = 336;     ///< Of the words.
    float narrowest = 240;  ///< With less room beside the hearts, a notice goes below them.
    float top = 3;
    Vec2 padding{12, 4};
} notices;

/// A service: the words of the lead that the player was last told of.
struct LastLead {
    std::string words;
};

std::optional<Lead> lead_now(const Services& game) {
    const auto& lead = game.service<Screens>().lead;
    for (Scene* scene : game.scenes()) {
        if (auto* place = dynamic_cast<Place*>(scene); place != nullptr && lead) return lead(*place);
    }
    return std::nullopt;
}

// A lever may be part of a fight. Talking and reading are not.
void hush_prompts(Scene& scene, bool in_fight) {
    const Hero* hero = scene.first<Hero>();
    const Actor* target = in_fight && hero != nullptr ? hero->interactable() : nullptr;
    const bool idle_talk = target != nullptr && (target->as<Sign>() != nullptr || target->as<Villager>() != nullptr);
    for (InteractPrompt& prompt : scene.all<InteractPrompt>()) prompt.set_visible(!idle_talk);
}

// Whether the player is watching a scene, or the camera's glance at what a switch did.
bool is_watching(const Scene& scene) {
    const Hero* hero = scene.first<Hero>();
    const Wiring* wiring = scene.first<Wiring>();
    return (hero != nullptr && !hero->active()) || (wiring != nullptr && wiring->glancing());
}

Phrase counter_words(int count, int goal) { return {"butai.quests.count", {count, goal}}; }

// Its name, and its counter or that it is done.
Phrase quest_heading(const Services& game, const Quest& quest) {
    detail::QuestBook book(game);
    const auto counter = book.counter(quest);
    const Phrase count = counter ? counter_words(book.count(*counter), counter->goal) : Phrase();
    return [done = quest.finished(), name = book.name(quest), count](const Strings& strings) {
        std::string heading = name.in(strings).text;
        if (done) heading = Phrase("butai.quests.done", {heading}).in(strings).text;
        if (!count.empty()) {
            heading = Phrase("butai.quests.counted", {heading, count.in(strings).text}).in(strings).text;
        }
        return StyledText{heading};
    };
}

bool goes_below_hearts(float view_width) {
    return view_width - notices.left - notices.right - 2 * notices.padding.x < notices.narrowest;
}

TextStyle notice_style(const Services& game) {
    const float view = game.view_size().width;
    const float taken = goes_below_hearts(view) ? 2 * notices.top : notices.left + notices.right;
    TextStyle style = game.service<Theme>().text;
    style.width = std::min(notices.widest, view - taken - 2 * notices.padding.x);
    return style;
}

}  // namespace

/// The counters of the quests' present stages, as they last stood.
struct Notices::Counters {
    struct Watched {
        Quest quest;
        detail::QuestBook::Counter counter;
        int count;
    };

    explicit Counters(const Services& game) : book(game) {}
    void follow(const Quests& quests) {
        watched.clear();
        for (const Quest& quest : quests.all()) {
            if (const auto counter = book.counter(quest)) watched.push_back({quest, *counter, book.count(*counter)});
        }
    }

    detail::QuestBook book;
    std::vector<Watched> watched;
};

Notices& Notices::of(Scene& scene) {
    auto* board = scene.first<Notices>();
    return board != nullptr ? *board : scene.spawn<Notices>();
}

Notices::Notices() {
    on<Spawned>([this] {
        use_default_files(scene().assets());
        known_ = scene().state<Quests>();
        counters_ = std::make_shared<Counters>(scene().services());
        counters_->follow(known_);
    });
    add_tag(interface_tag);
    set_layer(hud_layer + 1);
}

void Notices::announce(Phrase words) {
    std::erase_if(waiting_, [](const Notice& notice) { return !notice.of_quest && !notice.on_banner; });
    waiting_.push_front({std::move(words)});
    shown_for_ = 0;
}

void Notices::proclaim(Phrase words) { waiting_.push_back({.words = std::move(words), .on_banner = true}); }

void Notices::think(Phrase words, std::function<bool()> still_true) {
    thought_ = std::make_shared<detail::Thought>(detail::Thought{std::move(words), std::move(still_true)});
}

Phrase Notices::thought() const { return thought_ ? thought_->words : Phrase(); }

Phrase Notices::shown() const { return shown_for_ > 0 ? waiting_.front().words : Phrase(); }

void Notices::update(Step& /*step*/) {
    if (DialogueBox::in(scene()) != nullptr) {
        if (shown_for_ > notices.steps / 2) waiting_.pop_front();
        shown_for_ = 0;
        thought_.reset();
        return;
    }
    if (thought_ && !thought_->step(scene())) thought_.reset();
    watch_fight();
    hush_prompts(scene(), fight_is_on());
    watch_quests();
    if (scene().steps() % notices.steps_between_counts == 0) {
        watch_counters();
        watch_lead();
    }
    if (waiting_.empty()) return;
    const Notice& next = waiting_.front();
    const bool needs_calm = next.of_quest || next.on_banner;
    if ((needs_calm && fight_is_on()) || ((needs_calm || !next.counts.empty()) && is_watching(scene()))) {
        if (shown_for_ > notices.steps / 2) waiting_.pop_front();
        shown_for_ = 0;
        return;
    }
    keep_clear();
    if (++shown_for_ < notices.steps) return;
    waiting_.pop_front();
    shown_for_ = 0;
}

// In a fight it goes to the dock. So it does if somebody would be behind it, and the dock is free.
void Notices::keep_clear() {
    if (shown_for_ == 0) at_foot_ = false;
    at_foot_ = at_foot_ || (fight_is_on() && (!thought_ || waiting_.front().counts.empty())) ||
               (!thought_ && hidden_by(scene(), area(waiting_.front())) >= 3);
}

// An enemy that stands still may be out of reach, or part of a puzzle.
void Notices::watch_fight() {
    fight_steps_ = std::max(fight_steps_ - 1, 0);
    const Hero* hero = scene().first<Hero>();
    if (hero == nullptr) return;
    const Rect view = scene().scroller().view();
    const auto in_view = [&](const Actor& it) { return it.hittable() && view.contains(it.center()); };
    const auto threatens = [&](const Actor& it) {
        return it.has_tag("enemy") && it.movement() != Vec2{} && in_view(it);
    };
    if (hero->life().guard_steps_left() > 0 || scene().first<Actor>("boss_bar") != nullptr ||
        std::ranges::any_of(scene().all<Actor>("boss"), in_view) ||
        std::ranges::any_of(scene().actors_in(Circle{hero->center(), notices.fight_reach}), threatens)) {
        fight_steps_ = notices.steps_after_fight;
    }
}

// A task that needs more than a row is left to the quests' screen.
void Notices::watch_quests() {
    const auto& quests = scene().state<Quests>();
    if (quests.all() == known_.all()) return;
    std::erase_if(waiting_, [](const Notice& notice) { return !notice.on_banner; });
    if (waiting_.empty()) shown_for_ = 0;
    const Services& game = scene().services();
    for (const Quest& quest : quests.all()) {
        if (known_.stage(quest.id) == quest.stage) continue;
        StyledText heading = quest_heading(game, quest).in(game.service<Strings>());
        heading.spans.push_back({.end = heading.text.size(), .color = game.service<Theme>().accent});
        waiting_.push_back({Phrase::plain(std::move(heading)), true});
        if (const auto lead = lead_now(game); lead && lead->quest == quest.id) {
            game.service<LastLead>().words.clear();  // So that `watch_lead` tells of it.
            continue;
        }
        const Phrase task = counters_->book.task(quest);
        const StyledText& words = task.in(game.service<Strings>());
        if (!words.text.empty() && wrap(game.assets(), words, notice_style(game)).size() == 1) {
            waiting_.push_back({task, true});
        }
    }
    known_ = quests;
    counters_->follow(known_);
    play_fanfare(scene().audio(), "sounds/quest.wav");
}

void Notices::watch_counters() {
    for (Counters::Watched& watched : counters_->watched) {
        const int count = counters_->book.count(watched.counter);
        if (std::exchange(watched.count, count) == count) continue;
        const StyledText name = counters_->book.name(watched.quest).in(scene().service<Strings>());
        const StyledText number = counter_words(count, watched.counter.goal).in(scene().service<Strings>());
        // It goes before all others, so that it is seen with its cause.
        const bool on_show = !waiting_.empty() && waiting_.front().counts == watched.quest.id;
        shown_for_ = on_show ? std::min(shown_for_, static_cast<int>(notices.slide_steps)) : 0;
        std::erase_if(waiting_, [&](const Notice& notice) { return notice.counts == watched.quest.id; });
        waiting_.push_front({Phrase("butai.quests.counted", {name.text, number.text}), false, watched.quest.id});
    }
}

// A lead counts as told once it has been on show for a second. Until then it comes again in the next place.
void Notices::watch_lead() {
    const auto lead = lead_now(scene().services());
    std::string& told = scene().service<LastLead>().words;
    if (!lead || told == lead->words) return;
    const auto& strings = scene().service<Strings>();
    const auto pending = std::ranges::find(waiting_, true, &Notice::of_lead);
    if (pending != waiting_.end() && pending->words.in(strings).text == Phrase(lead->words).in(strings).text) {
        if (pending == waiting_.begin() && shown_for_ >= steps_per_second) told = lead->words;
        return;
    }
    if (!waiting_.empty() && waiting_.front().of_lead) shown_for_ = 0;
    std::erase_if(waiting_, [](const Notice& notice) { return notice.of_lead; });
    waiting_.push_back({.words = Phrase(lead->words), .of_quest = true, .of_lead = true});
}

Rect Notices::area(const Notice& notice) const {
    const Services& game = scene().services();
    const Size view = game.view_size();
    const bool below = goes_below_hearts(view.width);
    const Size text = measure(game.assets(), notice.words.in(game.service<Strings>()), notice_style(game));
    const Size size{text.width + 2 * notices.padding.x, text.height + 2 * notices.padding.y};
    const float left = below ? 0 : notices.left + (notice.on_banner ? notices.padding.x : 0);
    return {{std::max(left, std::floor((view.width - size.width) / 2)), notices.top + (below ? Hud::height : 0)}, size};
}

void Notices::render(Canvas& canvas) const {
    const Services& game = scene().services();
    if (&game.scene() != &scene()) return;
    if (thought_) thought_->draw(canvas, scene());
    if (shown_for_ == 0) return;
    const Notice& notice = waiting_.front();
    const StyledText& words = notice.words.in(game.service<Strings>());
    const auto from_an_end = static_cast<float>(std::min(shown_for_, notices.steps - shown_for_));
    const float come = std::min(from_an_end / notices.slide_steps, 1.0F);
    if (at_foot_) {
        if (!thought_) detail::draw_dock(canvas, scene(), words, come);
        return;
    }
    Rect plate = area(notice);
    plate.y -= std::floor((1 - ease::out_quad(come)) * plate.bottom());
    canvas.set_pass(Pass::screen);
    notice.on_banner ? detail::draw_ribbon(canvas, plate) : draw_label_plate(canvas, plate);
    canvas.text(words, plate.top_left() + notices.padding, notice_style(game));
    if (notice.of_lead) detail::draw_goal_mark(canvas, {plate.x - 1, plate.center().y}, scene().steps());
}

void announce(Scene& scene, Phrase words) {
    if (auto* board = scene.first<Notices>()) board->announce(std::move(words));
}

QuestCount quest_count(const Services& game, const Quest& quest) {
    detail::QuestBook book(game);
    const auto counter = book.counter(quest);
    return counter ? QuestCount{book.count(*counter), counter->goal} : QuestCount{};
}

Phrase quest_words(const Services& game, const Quest& quest) {
    const auto lead = lead_now(game);
    const Phrase task = lead && lead->quest == quest.id ? Phrase(lead->words) : detail::QuestBook(game).task(quest);
    return [&game, heading = quest_heading(game, quest), task](const Strings& strings) {
        StyledText words = headed(game, heading.in(strings).text, task.in(strings).text);
        if (words.text.ends_with('\n')) words.text.pop_back();
        return words;
    };
}

}  // namespace butai::kit
