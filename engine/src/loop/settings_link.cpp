#include "loop/settings_link.hpp"

#include "butai/text/strings.hpp"
#include "input/input_state.hpp"

namespace butai::detail {

void SettingsLink::update() {
    if (!InputAccess::state(game_.input()).now.captured.empty()) {
        settings_.set(setting::bindings, game_.input().bindings());
    }
    if (std::exchange(revision_, settings_.revision()) == settings_.revision()) return;

    for (const auto& [name, group] : {std::pair{setting::volume, "master"}, std::pair{setting::music_volume, "music"},
                                      std::pair{setting::sound_volume, "effects"}}) {
        if (changed(name)) game_.audio().set_volume(group, settings_.get<float>(name));
    }
    if (changed(setting::language)) apply_language();
    if (changed(setting::bindings)) apply_bindings();
}

void SettingsLink::apply_language() {
    const std::string& code = applied_.at(setting::language).as_string();
    if (code.empty()) return;
    auto& strings = game_.service<Strings>();
    if (strings.find_language(code)) return strings.set_language(code);
    game_.assets().warnings().add("the chosen language, \"" + code + "\", is not one of this game's");
}

void SettingsLink::apply_bindings() {
    try {
        game_.input().set_bindings(applied_.at(setting::bindings));
    } catch (const Error& error) {
        game_.assets().warnings().add(std::string("the saved controls are not used; ") + error.what());
    }
}

bool SettingsLink::changed(std::string_view name) {
    const auto now = settings_.get<Value>(name);
    return !(std::exchange(applied_[name], now) == now);
}

}  // namespace butai::detail
