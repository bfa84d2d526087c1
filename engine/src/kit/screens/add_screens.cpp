#include <algorithm>

#include "butai/kit/config.hpp"
#include "butai/kit/credits_screen.hpp"
#include "butai/kit/defeat_screen.hpp"
#include "butai/kit/equipment_screen.hpp"
#include "butai/kit/hud.hpp"
#include "butai/kit/journey.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/local_map.hpp"
#include "butai/kit/notices.hpp"
#include "butai/kit/pause_screen.hpp"
#include "butai/kit/quest_screen.hpp"
#include "butai/kit/screens.hpp"
#include "butai/kit/set_up.hpp"
#include "butai/kit/title_screen.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/interact_prompt.hpp"
#include "butai/rpg/screen_buttons.hpp"
#include "butai/scene/act.hpp"
#include "kit/screens/parts.hpp"
#include "kit/screens/plain_words.hpp"
#include "kit/screens/quest_book.hpp"
#include "kit/world/words.hpp"
#include "ui/menu_motion.hpp"

namespace butai::kit {

namespace {

std::vector<ScreenButton> screen_buttons(const Services& game) {
    constexpr Size size{48, 48};
    constexpr float pitch = 54;
    const Vec2 last{game.view_size().width - pitch, game.view_size().height - pitch};
    std::vector<ScreenButton> buttons{
        {"menu", {{last.x, 6}, size}}, {"dash", {last, size}}, {"item", {last - Vec2{pitch, 0}, size}}};
    if (std::ranges::count(game.input().actions(), Name("attack")) > 0) {
        buttons.push_back({"attack", {last - Vec2{0, pitch}, size}});
    }
    return buttons;
}

void fit_hud(Place& place) {
    if (const auto& spawn_hud = place.service<Screens>().hud) spawn_hud(place);
    place.spawn<InteractPrompt>();
    place.spawn<ScreenButtons>(screen_buttons(place.services())).add_tag(interface_tag);

    auto& notices = Notices::of(place);
    const auto& strings = place.service<Strings>();
    const std::string name = place_name(place);
    const bool named = strings.has(name) || !place.properties().get("title", "").empty();
    // The name would cover a boss.
    if (named && place.first<Actor>("boss") == nullptr) notices.proclaim(detail::key_or_words(strings, name, name));
}

// The conversation ends with its scene, so what is saved here is whole.
void end_story(Game& game, const Resume& resume) {
    const auto finish = [&game, resume] {
        game.state<Journey>().ended = true;
        autosave(game);
        game.service<Screens>().ending(game);
    };
    game.scene().run(act::sequence(act::fade_scene_out(45), act::call(finish)));
}

}  // namespace

Screens::Screens()
    : title([](Services& game) { dressed(game.start<TitleScreen>()); }),
      pause([](Services& game) { dressed(game.push<PauseScreen>()); }),
      options([](Services& game) { open_options(game); }),
      quests([](Services& game) { dressed(game.push<QuestScreen>()); }),
      map([](Services& game) { dressed(game.push<MapScreen>(Place::current(game))); }),
      defeat([](Services& game) { game.push<DefeatScreen>(Place::current(game).hero()); }),
      ending([](Services& game) { game.start<CreditsScreen>(); }),
      hud([](Place& place) { place.spawn<Hud>(place.hero()); }),
      backdrop(detail::spawn_backdrop),
      equipment([](Services& game) { dressed(game.push<EquipmentScreen>()); }) {}

void add_hud(Game& game) {
    game.service<Config>().define("show_hearts", true);
    auto& dialogue = game.service<DialogueSetup>();
    if (dialogue.top_clearance == 0) dialogue.top_clearance = Hud::height;
    on_each_place(game, "hud", fit_hud);
    detail::add_kit_words(game, [&game](Vocabulary& words) {
        words.function("pointing", [&game] {
            return game.input().device() == Device::mouse || game.input().device() == Device::touch;
        });
    });
}

void add_screens(Game& game) {
    game.service<detail::GameTitle>().text = game.options().title;
    auto& config = game.service<Config>();
    config.define("animate_menus", false);
    config.define("sketch_unseen", false);
    // A wrong value is for the check to name.
    Faults().attempt([&] { game.service<detail::MenuMotion>().on = config.flag("animate_menus"); });
    detail::define_title_rows(game);
    detail::define_play_settings(game);
    auto& dialogue = game.service<DialogueSetup>();
    if (!dialogue.pause) dialogue.pause = [&game](DialogueBox& /*box*/) { game.service<Screens>().pause(game); };
    on_each_place(game, "screens", [](Place& place) {
        detail::follow_play_settings(place);
        detail::add_pause_button(place);
        detail::add_surveyor(place);
        place.on<Defeated>([&place] { place.service<Screens>().defeat(place.services()); });
    });
    detail::add_kit_words(game, [&game](Vocabulary& words) {
        words.command("ending", [&game](const Resume& resume) { end_story(game, resume); });
    });

    auto& checks = game.service<Checks>();
    checks.add(detail::check_title_rows);
    checks.add([](Game& checked, Faults& faults) { detail::QuestBook(checked).check(faults); });
    checks.add([](Game& checked, Faults& /*faults*/) { detail::read_credits(checked); });
}

}  // namespace butai::kit
