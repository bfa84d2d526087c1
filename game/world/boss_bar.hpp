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

/// A boss's name and life, docked on the top edge of the screen. The text `epithet.NAME`, if there is one, comes first:
/// on a title card while a scene holds Mina, or else in the bar's own place. It goes once drained, or with the boss.
class BossBar : public Actor {
public:
    BossBar(const Actor& boss, BossBarOptions options);

    void update(Step& step) override;
    void render(Canvas& canvas) const override;
    /// The share of its life that the boss has left.
    float life() const { return life_; }

private:
    void draw_life(Canvas& canvas, const Rect& bar) const;

    Handle<const Actor> boss_;
    BossBarOptions options_;
    float shown_ = 0;  // It trails behind the life, so that a hit is seen to drain away.
    float life_ = 0;
    int age_ = 0;  // In steps on show, until the epithet has gone.
    int shudder_ = 0;
    bool on_card_ = false;
    float card_x_ = 0;
    float opacity_ = 1;
};

}  // namespace isle
