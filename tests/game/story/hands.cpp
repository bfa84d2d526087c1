// Menus, and the hands on a keyboard or a gamepad.
#include "hands.hpp"

#include <algorithm>
#include <butai/rpg/dialogue_box.hpp>
#include <cmath>
#include <set>
#include <string>

#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr int longest_wait_for_a_menu = 3600;
constexpr float last_stretch = 24;
constexpr float worth_a_run = 110;
constexpr int most_cursor_moves = 100;

class ButtonHands : public Hands {
public:
    ButtonHands(Rehearsal& play, Device device) : Hands(play), device_(device) {}

    void carry_out(const Intention& intention) override {
        std::set<std::string> wanted;
        if (device_ == Device::gamepad) {
            play().tilt("move", intention.stick);
        } else {
            for (const char* way : keys_toward(intention)) wanted.insert(button_of(way));
        }
        // For a dodge while she runs, her finger comes off the button first.
        const std::string dash = button_of("dash");
        if (intention.dodging ? !held_.contains(dash) : runs(intention, held_.contains(dash))) wanted.insert(dash);
        if (!intention.button.empty()) wanted.insert(button_of(intention.button));
        for (const std::string& id : held_) {
            if (!wanted.contains(id)) play().let_go_button(id);
        }
        for (const std::string& id : wanted) {
            if (!held_.contains(id)) play().hold_button(id);
        }
        held_ = std::move(wanted);
        play().step();
    }

protected:
    void pick(Menu& menu, int entry) override {
        for (int moves = 0; menu.selected() != entry; ++moves) {
            if (moves > most_cursor_moves) throw Error("the cursor cannot reach entry " + std::to_string(entry));
            const Rect from = menu.area_of(menu.selected());
            const Rect to = menu.area_of(entry);
            const bool level = from.y < to.bottom() && to.y < from.bottom();
            press(level ? (to.x < from.x ? "left" : "right") : (to.y < from.y ? "up" : "down"));
        }
        press("action");
    }

private:
    std::string button_of(const Name& action) const {
        for (const std::string& id : play().game().input().buttons(action)) {
            if (id.starts_with(device_ == Device::gamepad ? "pad:" : "key:")) return id;
        }
        throw Error("this device has no button for " + action.str());
    }

    // Keys cannot slow her, and a run begins with a roll, so by them she walks the last stretch.
    bool runs(const Intention& intention, bool already) const {
        if (device_ == Device::gamepad || !intention.running) return intention.running;
        const Hero* hero = play().scene().first<Hero>();
        if (hero == nullptr || !intention.goal) return already && intention.walks();
        return distance(*intention.goal, hero->center()) > (already ? last_stretch : worth_a_run);
    }

    // The nearest of eight directions.
    static std::vector<const char*> keys_toward(const Intention& intention) {
        constexpr float least_share = 0.383F;  // The sine of 22.5 degrees.
        const Vec2 way = intention.stick.normalized();
        std::vector<const char*> keys;
        if (std::abs(way.x) > least_share) keys.push_back(way.x < 0 ? "left" : "right");
        if (std::abs(way.y) > least_share) keys.push_back(way.y < 0 ? "up" : "down");
        return keys;
    }

    Device device_;
    std::set<std::string> held_;
};

}  // namespace

std::unique_ptr<Hands> Hands::on(Device device, Rehearsal& play) {
    if (device == Device::mouse) return hands_on_the_mouse(play);
    return std::make_unique<ButtonHands>(play, device);
}

void Hands::press(const Name& action) {
    carry_out({.button = action});
    carry_out({});
}

Menu& Hands::wait_for_menu() {
    for (int steps = 0; steps < longest_wait_for_a_menu; ++steps) {
        carry_out({});
        Handle<Menu> open;
        for (Menu& menu : play_.scene().all<Menu>()) {
            if (menu.active()) open = menu;
        }
        if (open) {
            carry_out({});  // A menu does not hear the step in which it opens.
            if (open) return *open;
        }
        const DialogueBox* box = DialogueBox::in(play_.scene());
        if (box != nullptr && box->line() != nullptr && box->options().empty()) press("action");
    }
    throw Error("no menu opens in " + play_.scene().name());
}

void Hands::choose(int entry) { pick(wait_for_menu(), entry); }

void Hands::choose(std::string_view words) {
    Menu& menu = wait_for_menu();
    std::optional<int> found;
    for (int entry = 0; entry < menu.count(); ++entry) {
        const std::string label = menu.widget(entry).label.in(play_.game().service<Strings>()).text;
        if (!menu.widget(entry).selectable() || label.find(words) == std::string::npos) continue;
        if (!found || label == words) found = entry;
    }
    if (!found || !menu.widget(*found).enabled) throw Error("no entry \"" + std::string(words) + "\" can be chosen");
    pick(menu, *found);
}

}  // namespace isle
