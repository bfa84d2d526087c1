#pragma once

#include "butai/scene/scene.hpp"
#include "butai/ui/menu.hpp"

namespace butai::detail {

/// Shows the text of `key` and the error under `menu`, and logs the error. Nothing that a replay sees changes.
inline void show_failure(Menu& menu, const char* key, const Error& error) {
    menu.scene().assets().warnings().add(error.what());
    const auto words = [key, cause = std::string(error.what())](const Strings& strings) {
        return Phrase(key).in(strings).text + "\n" + cause;
    };
    menu.set_note(words, Menu::Tone::warning);
}

}  // namespace butai::detail
