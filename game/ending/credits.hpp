#pragma once

#include <butai/kit/credits_screen.hpp>
#include <utility>

#include "interface/tally_card.hpp"
#include "prelude.hpp"

namespace isle {

/// Who has a line in the credits: a speaker, and the name of their portrait.
inline constexpr std::pair<const char*, const char*> credited_cast[] = {
    {"Mina", "hero"},     {"Keeper", "keeper"},      {"Shopkeeper", "shopkeeper"}, {"Fisher", "fisher"},
    {"Sailor", "sailor"}, {"Granny", "granny"},      {"Child", "child"},           {"Farmer", "farmer"},
    {"Smith", "smith"},   {"Chief", "goblin_chief"}, {"Bellback", "bellback"}};

/// The kit's credits, after what became of the cast. They end on her tally.
class Credits : public CreditsScreen {
protected:
    std::vector<Entry> entries() const override;
    void update(Step& step) override;

private:
    Handle<TallyCard> tally_;
    int rested_ = 0;  // Steps since the tally was counted.
};

}  // namespace isle
