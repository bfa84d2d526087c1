#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "input/buttons.hpp"
#include "input/names.hpp"

namespace butai::detail {

using Buttons = std::vector<Button>;

/// The buttons with these ids, each once. Throws for an unknown id.
Buttons parse_buttons(const std::vector<std::string>& ids);

/// Which buttons hold which action, in each slot.
class Bindings {
public:
    /// Gives slot 0 all of `buttons` and the other slots the gamepad's, unless the player has chosen others.
    /// Slot 1 gets `second_key` too; with none, it keeps the key that it had.
    void set_default(std::size_t action, const Buttons& buttons, std::optional<Button> second_key);
    /// Applies what `load` found for an action that the game had not yet added.
    void claim_saved(std::size_t action, const Name& name);

    /// How many actions there are.
    std::size_t size() const { return slots_[0].size(); }
    const Buttons& of(std::size_t slot, std::size_t action) const { return slots_[slot][action].chosen; }
    bool is_default(std::size_t slot, std::size_t action, Button button) const;
    /// The actions that `button` holds in `slot`, a bit each.
    std::uint64_t actions_of(std::size_t slot, Button button) const;

    void set(std::size_t slot, std::size_t action, Buttons buttons);
    /// Makes `button` the action's only one on its device. An action that this leaves with none gets the old ones.
    void replace(std::size_t slot, std::size_t action, Button button);

    /// `{"0": {"dash": ["key:q", "pad:b"]}}`: by slot and action, where they differ from the defaults.
    Value save(const NameList& actions) const;
    void load(const Value& saved, const NameList& actions);

private:
    struct Binding {
        Buttons defaults;
        Buttons chosen;
    };
    struct Saved {
        std::size_t slot;
        Name action;
        Buttons buttons;
    };

    std::array<std::vector<Binding>, Input::slots> slots_;
    std::vector<Saved> unclaimed_;
};

}  // namespace butai::detail
