#pragma once

#include <butai/core/styled_text.hpp>
#include <butai/graphics/sprite.hpp>
#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

/// Who has a line in the credits: a speaker, and the name of their portrait.
inline constexpr std::pair<const char*, const char*> credited_cast[] = {
    {"Mina", "hero"},     {"Keeper", "keeper"},      {"Shopkeeper", "shopkeeper"}, {"Fisher", "fisher"},
    {"Sailor", "sailor"}, {"Granny", "granny"},      {"Child", "child"},           {"Farmer", "farmer"},
    {"Smith", "smith"},   {"Chief", "goblin_chief"}, {"Bellback", "bellback"}};
/// The width of that line.
inline constexpr float beside_portrait = 290;

/// Rolls the texts `credits.1`, `credits.2` and so on, thanks the player, and goes to the title.
/// Holding `action` or the pointer hurries it.
class Credits : public Scene {
public:
    Credits() : Scene("credits") {}

protected:
    void set_up() override;
    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    struct Entry {
        StyledText words;
        Sprite portrait;
        float y = 0;  ///< From the top of the roll.
    };

    std::vector<Entry> entries_;
    float length_ = 0;
    float rolled_ = 0;
};

}  // namespace isle
