#include <utility>

#include "butai/kit/effects.hpp"
#include "butai/kit/screens.hpp"
#include "butai/save/settings.hpp"
#include "butai/ui/settings_screens.hpp"
#include "kit/screens/parts.hpp"

namespace butai::kit {

namespace {

// A service, so that they are defined once.
struct PlaySettings {
    explicit PlaySettings(Services& game) {
        auto& settings = game.service<Settings>();
        settings.define(camera_setting, "look_ahead", {.affects_play = true});
        settings.define(dash_setting, "toggle", {.affects_play = true});
    }
};

class Preferences : public Actor {
public:
    explicit Preferences(Hero& hero) : hero_(hero) {
        on<Spawned>([this] { apply(); });
    }
    void update(Step& /*step*/) override {
        if (revision_ != scene().service<Settings>().revision()) apply();
    }

private:
    void apply() {
        const auto& settings = scene().service<Settings>();
        revision_ = settings.revision();
        Dash& dash = hero_.controls.dash;
        if (dash != Dash::off) dash = settings.get<std::string>(dash_setting) == "hold" ? Dash::hold : Dash::toggle;
        const auto name = settings.get<std::string>(camera_setting);
        const Follow camera = name == "centered" ? Follow::centered
                              : name == "margin" ? Follow::margin
                                                 : Follow::look_ahead;
        if (std::exchange(camera_, camera) != camera) scene().scroller().follow(hero_, camera);
    }

    Hero& hero_;
    Follow camera_ = Follow::look_ahead;
    std::uint64_t revision_ = 0;
};

}  // namespace

Menu& open_options(Services& game, std::vector<Name> actions) {
    define_effect_settings(game);
    detail::define_play_settings(game);
    if (actions.empty()) {
        for (const Name& action : game.input().actions()) {
            if (action != Name("aim") && action != Name("cancel")) actions.push_back(action);
        }
    }
    auto& settings = game.service<Settings>();
    Menu& menu = dressed(game.push<OptionsScreen>(std::move(actions))).menu();
    menu.add(ui::Toggle("butai.options.shake", {settings, shake_setting}));
    menu.add(ui::Toggle("butai.options.flashes", {settings, flashes_setting}));
    menu.add(ui::Choice("butai.options.camera", {settings, camera_setting},
                        {{"butai.options.camera.look_ahead", "look_ahead"},
                         {"butai.options.camera.centered", "centered"},
                         {"butai.options.camera.margin", "margin"}}));
    menu.add(ui::Choice("butai.options.dash", {settings, dash_setting},
                        {{"butai.options.dash.toggle", "toggle"}, {"butai.options.dash.hold", "hold"}}));
    return menu;
}

}  // namespace butai::kit

void butai::detail::define_play_settings(Services& game) { game.service<kit::PlaySettings>(); }

void butai::detail::follow_play_settings(kit::Place& place) { place.spawn<kit::Preferences>(place.hero()); }
