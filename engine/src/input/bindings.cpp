#include "input/bindings.hpp"

#include <algorithm>

#include "butai/core/error.hpp"
#include "butai/core/value.hpp"

namespace butai::detail {

namespace {

bool has(const Buttons& buttons, Button button) { return std::ranges::find(buttons, button) != buttons.end(); }

Buttons on_device(Buttons buttons, Device device) {
    std::erase_if(buttons, [device](Button button) { return button.device != device; });
    return buttons;
}

Value ids_of(const Buttons& buttons) {
    Value::List ids;
    for (const Button button : buttons) ids.emplace_back(id_of(button));
    return ids;
}

Buttons buttons_in(const Value& list) {
    std::vector<std::string> ids;
    for (const Value& id : list.as_list()) ids.push_back(id.as_string());
    return parse_buttons(ids);
}

std::size_t slot_named(const std::string& key) {
    if (key.size() != 1 || key[0] < '0' || key[0] > '9') throw Error("\"" + key + "\" is not a player slot");
    return slot_index(key[0] - '0');
}

}  // namespace

Buttons parse_buttons(const std::vector<std::string>& ids) {
    Buttons buttons;
    for (const std::string& id : ids) {
        if (const Button button = parse_button(id); !has(buttons, button)) buttons.push_back(button);
    }
    return buttons;
}

void Bindings::set_default(std::size_t action, const Buttons& buttons, std::optional<Button> second_key) {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (action >= slots_[slot].size()) slots_[slot].resize(action + 1);
        Binding& binding = slots_[slot][action];
        const bool untouched = binding.chosen == binding.defaults;
        if (slot == 0) {
            binding.defaults = buttons;
        } else {
            const Buttons keys =
                slot == 1 && second_key ? Buttons{*second_key} : on_device(binding.defaults, Device::keyboard);
            binding.defaults = on_device(buttons, Device::gamepad);
            binding.defaults.insert(binding.defaults.end(), keys.begin(), keys.end());
        }
        if (untouched) binding.chosen = binding.defaults;
    }
}

void Bindings::claim_saved(std::size_t action, const Name& name) {
    for (const Saved& saved : unclaimed_) {
        if (saved.action == name) set(saved.slot, action, saved.buttons);
    }
    std::erase_if(unclaimed_, [&](const Saved& saved) { return saved.action == name; });
}

bool Bindings::is_default(std::size_t slot, std::size_t action, Button button) const {
    return has(slots_[slot][action].defaults, button);
}

std::uint64_t Bindings::actions_of(std::size_t slot, Button button) const {
    std::uint64_t actions = 0;
    for (std::size_t action = 0; action < slots_[slot].size(); ++action) {
        if (has(of(slot, action), button)) actions |= bit(action);
    }
    return actions;
}

void Bindings::set(std::size_t slot, std::size_t action, Buttons buttons) {
    slots_[slot][action].chosen = std::move(buttons);
}

void Bindings::replace(std::size_t slot, std::size_t action, Button button) {
    Buttons& own = slots_[slot][action].chosen;
    const Buttons old = on_device(own, button.device);
    if (!has(old, button)) {  // One that it has already may be shared on purpose, as dash and cancel share B.
        for (Binding& other : slots_[slot]) {
            if (std::erase(other.chosen, button) > 0 && on_device(other.chosen, button.device).empty()) {
                other.chosen.insert(other.chosen.end(), old.begin(), old.end());
            }
        }
    }
    std::erase_if(own, [&](Button each) { return each.device == button.device; });
    own.push_back(button);
}

Value Bindings::save(const NameList& actions) const {
    Value saved = Value::Map{};
    for (const Saved& each : unclaimed_) saved[std::to_string(each.slot)][each.action.text()] = ids_of(each.buttons);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        for (std::size_t action = 0; action < slots_[slot].size(); ++action) {
            const Binding& binding = slots_[slot][action];
            if (binding.chosen == binding.defaults) continue;
            saved[std::to_string(slot)][actions.all()[action].text()] = ids_of(binding.chosen);
        }
    }
    return saved;
}

void Bindings::load(const Value& saved, const NameList& actions) {
    std::vector<Saved> found;
    if (!saved.is_null()) {
        try {
            for (const auto& [slot, chosen] : saved.as_map()) {
                for (const auto& [action, ids] : chosen.as_map()) {
                    found.push_back({slot_named(slot), action, buttons_in(ids)});
                }
            }
        } catch (const Error& error) {
            throw Error(std::string("in the input bindings: ") + error.what());
        }
    }
    unclaimed_ = std::move(found);
    for (auto& slot : slots_) {
        for (Binding& binding : slot) binding.chosen = binding.defaults;
    }
    for (std::size_t action = 0; action < actions.all().size(); ++action) claim_saved(action, actions.all()[action]);
}

}  // namespace butai::detail
