#pragma once

#include <butai/kit/credits_screen.hpp>
#include <utility>

#include "prelude.hpp"

namespace isle {

/// Who has a line in the credits: a speaker, and the name of their portrait.
inline constexpr std::pair<const char*, const char*> credited_cast[] = {
    {"Mina", "hero"},     {"Keeper", "keeper"},      {"Shopkeeper", "shopkeeper"}, {"Fisher", "fisher"},
    {"Sailor", "sailor"}, {"Granny", "granny"},      {"Child", "child"},           {"Farmer", "farmer"},
    {"Smith", "smith"},   {"Chief", "goblin_chief"}, {"Bellback", "bellback"}};

/// How much of each collection she has found.
StyledText tally_words(const Services& game);

/// The kit's credits, between what became of the cast and her tally.
class Credits : public CreditsScreen {
protected:
    std::vector<Entry> entries() const override;
};

}  // namespace isle
