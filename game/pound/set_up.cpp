#include <algorithm>
#include <butai/app/game.hpp>
#include <butai/check/checks.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/classes.hpp>
#include <string>
#include <vector>

#include "pound/cracked_floor.hpp"
#include "pound/ground_pound.hpp"
#include "pound/stake.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

// A player may have given one of Drop's buttons to another action before there was a Drop. That one keeps it.
void yield_taken_buttons(Input& input) {
    const auto taken = [&](const std::string& button) {
        return std::ranges::any_of(input.actions(), [&](const Name& action) {
            return action != Name("drop") && std::ranges::count(input.buttons(action), button) > 0;
        });
    };
    std::vector<std::string> buttons = input.buttons("drop");
    if (std::erase_if(buttons, taken) == 0) return;
    for (const std::string spare : {"key:v", "key:b", "key:n", "key:u", "pad:right_stick", "pad:left_stick"}) {
        const auto on_its_device = [&](const std::string& button) { return button.starts_with(spare.substr(0, 4)); };
        if (std::ranges::none_of(buttons, on_its_device) && !taken(spare)) buttons.push_back(spare);
    }
    input.bind("drop", buttons);
}

}  // namespace

void set_up_pound(Game& game) {
    game.input().add_action("drop", {"key:z", "key:i", "pad:right_trigger", "pad:left_trigger"});
    on_each_place(game, "drop", [](kit::Place& place) {
        yield_taken_buttons(place.services().input());
        place.spawn<GroundPound>(Place::of(place).hero(), Place::of(place).anchor());
    });
    game.service<Vocabulary>().command("pound", [&game] { kit::Place::current(game).first<GroundPound>()->leap(); });

    const Field flag{"flag", Field::Kind::flag};
    add_class<Stake>(game, "Stake", {{"seesaw"}, {"down", {}, false}, {"signal", Field::Kind::signal}, flag});
    add_class<CrackedFloor>(game, "CrackedFloor", {{"map"}, {"spot"}, flag});
    game.service<Checks>().opens("Stake");
}

}  // namespace isle
