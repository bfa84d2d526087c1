#pragma once

#include <butai/scene/actor.hpp>
#include <functional>
#include <string>

#include "prelude.hpp"

namespace isle {

struct BossBarOptions {
    std::string name{};             ///< The key of a text.
    int phases = 3;                 ///< The bar is ruled into so many parts.
    std::function<float()> life{};  ///< From 1 down to 0. It is asked only while the boss is there.
};

/// A boss's name and life at the foot of the screen, after a banner with the text `epithet.NAME` if there is one.
/// It goes once that has drained away, or with the boss.
class BossBar : public Actor {
public:
    BossBar(const Actor& boss, BossBarOptions options);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;

private:
    void draw_banner(Canvas& canvas) const;

    Handle<const Actor> boss_;
    BossBarOptions options_;
    float shown_ = 0;  // It trails behind the life, so that a hit is seen to drain away.
    float life_ = 0;
    int age_ = 0;  // In steps on show, until the banner has gone.
    int shudder_ = 0;
    float banner_row_ = 0;  // Where `banner_y_` is heading.
    float banner_y_ = 0;
    float opacity_ = 1;
};

}  // namespace isle
