#include "butai/kit/pause_screen.hpp"

#include "butai/kit/bag_screen.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/gear.hpp"
#include "butai/kit/journey.hpp"
#include "butai/kit/lettering.hpp"
#include "butai/kit/screens.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/quests.hpp"
#include "butai/ui/slot_screens.hpp"
#include "butai/ui/theme.hpp"
#include "kit/screens/parts.hpp"

namespace butai::kit {

namespace {

// A conversation opens the pause screen by itself.
class PauseButton : public Actor {
public:
    explicit PauseButton(const Place& place) : place_(place) { add_tag(interface_tag); }

    // After the updates, so that a conversation that begins in this step is known.
    void after_move(Step& step) override {
        if (!step.input().pressed("menu") || DialogueBox::in(place_) != nullptr) return;
        if (place_.hero().active() && !place_.hero().life().dead()) place_.service<Screens>().pause(scene().services());
    }

private:
    const Place& place_;
};

}  // namespace

PauseScreen::PauseScreen(MenuOptions options) : MenuScreen(std::move(options), "pause") {}

void PauseScreen::set_up() {
    audio().play(service<Theme>().sounds.select);
    menu().add(ui::Button("butai.resume", [this] { menu().close(); }));
    bool in_a_place = false;  // A conversation may be paused in any scene.
    for (const Scene* scene : services().scenes()) {
        in_a_place = in_a_place || dynamic_cast<const Place*>(scene) != nullptr;
        if (DialogueBox* conversation = DialogueBox::in(*scene)) conversation->add_skip_button(menu());
    }
    if (in_a_place) add_pages();
    menu().add(ui::Button("butai.options", [this] { service<Screens>().options(services()); }));
    if (can_save(services())) menu().add(ui::Button("butai.save", [this] { save(); }));
    menu().add(ui::Button("butai.pause.quit", [this] { quit_to_title(); }));
}

void PauseScreen::add_pages() {
    const auto& screens = service<Screens>();
    Services& game = services();
    menu().add(ui::Button("butai.bag", [&game] { dressed(game.push<BagScreen>()); }));
    if (screens.equipment && has_equipment(game)) {
        menu().add(ui::Button("butai.equipment", [&game, open = screens.equipment] { open(game); }));
    }
    if (screens.quests && !state<Quests>().all().empty()) {
        menu().add(ui::Button("butai.quests", [&game, open = screens.quests] { open(game); }));
    }
    if (screens.map) menu().add(ui::Button("butai.map", [&game, open = screens.map] { open(game); }));
}

void PauseScreen::save() {
    auto& screen = dressed(services().push<SaveScreen>(journey_summary(services())));
    detail::add_slot_badges(screen);
    screen.on<Saved>([this] { play_fanfare(audio(), "sounds/save.wav"); });
}

void PauseScreen::quit_to_title() {
    Services& game = services();
    const auto leave = [&game] { game.service<Screens>().title(game); };
    if (!can_save(game)) {
        confirm(game, "butai.pause.sure.unsaved", leave);
        return;
    }
    confirm(game, "butai.pause.sure", [&game, leave] {
        try {
            game.service<Saves>().save_and_wait(Saves::autosave, game.states(), journey_summary(game));
        } catch (const Error& error) {
            game.assets().warnings().add(error.what());
            confirm(game, "butai.pause.sure.failed", leave);
            return;
        }
        leave();
    });
}

}  // namespace butai::kit

void butai::detail::add_pause_button(kit::Place& place) { place.spawn<kit::PauseButton>(place); }
