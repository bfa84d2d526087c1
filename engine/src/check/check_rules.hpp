#pragma once

#include "butai/check/checks.hpp"
#include "butai/graphics/text.hpp"

namespace butai::detail {

/// What has been registered with a game's `Checks`.
struct CheckRules {
    struct Property {
        std::string name;
        NameRule rule;
        std::string class_name;
    };
    struct TextBox {
        std::string prefix;
        TextStyle style;
        int lines;
    };

    static const CheckRules& of(const Game& game) { return *game.service<Checks>().rules_; }
    bool exempts(const MapObject& object) const;

    std::vector<std::function<void(Game&, Faults&)>> checkers;
    std::vector<std::function<void(MapScene&, Faults&)>> map_checkers;
    std::vector<Property> properties;
    std::map<std::pair<std::string, std::size_t>, NameRule> arguments;
    std::vector<TextBox> text_boxes;
    std::vector<std::string> opening;
    std::vector<Name> barring;
    std::multimap<std::string, Checks::Way> ways;
    std::vector<std::function<bool(const MapObject&)>> exemptions;
    std::vector<std::string> skipped;
};

/// The paths of the assets with that extension, but for those that the game skips.
std::vector<std::string> content_files(const Game& game, std::string_view extension);

// The engine's own checkers.
void check_files(Game& game, Faults& faults);
void check_script(Game& game, Faults& faults);
void check_texts(Game& game, Faults& faults);
void check_maps(Game& game, Faults& faults);

}  // namespace butai::detail
