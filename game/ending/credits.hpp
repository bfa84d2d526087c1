#pragma once

#include <butai/core/styled_text.hpp>
#include <butai/graphics/sprite.hpp>
#include <butai/scene/scene.hpp>

#include "prelude.hpp"

namespace isle {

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
