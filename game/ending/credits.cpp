#include "ending/credits.hpp"

#include <butai/kit/lettering.hpp>

#include "interface/tally.hpp"

namespace isle {

StyledText tally_words(const Services& game) {
    const auto& strings = game.service<Strings>();
    std::string lines;
    int found = 0;
    int total = 0;
    for (const Collection& kind : tally_of(game)) {
        lines += strings.styled("tally." + kind.id, {kind.found, kind.total}).text + '\n';
        found += kind.found;
        total += kind.total;
    }
    lines += strings.text(found < total ? "tally.more" : "tally.all");
    return headed(game, strings.styled("tally.title", {100 * found / total}).text, lines);
}

std::vector<Credits::Entry> Credits::entries() const {
    const auto& strings = service<Strings>();
    std::vector<Entry> roll;
    for (const auto& [speaker, portrait] : credited_cast) {
        const std::string id = speaker;
        roll.push_back({headed(services(), strings.text("speaker." + id), strings.text("credits." + id)),
                        {.image = "portraits/" + std::string(portrait) + ".png"}});
    }
    for (Entry& entry : CreditsScreen::entries()) roll.push_back(std::move(entry));
    roll.push_back({tally_words(services())});
    return roll;
}

}  // namespace isle
