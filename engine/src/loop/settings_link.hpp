#pragma once

#include "butai/app/game.hpp"
#include "butai/save/settings.hpp"

namespace butai::detail {

/// Carries the volumes, language and bindings in a game's `Settings` to where they act, and a `rebind` back.
class SettingsLink {
public:
    explicit SettingsLink(Game& game) : game_(game), settings_(game.service<Settings>()) {}

    /// Passes on what has changed since the last call, and only that: a game may set a volume of its own accord.
    void update();

private:
    void apply_language();
    void apply_bindings();
    bool changed(std::string_view name);

    Game& game_;
    Settings& settings_;
    Value applied_;
    std::uint64_t revision_ = 0;
};

}  // namespace butai::detail
