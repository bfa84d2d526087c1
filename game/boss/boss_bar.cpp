#include "boss/boss_bar.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/story/strings.hpp>

#include "boss/bellback.hpp"
#include "boss/tuning.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    Size size{288, 8};
    float above_foot = 32;
    float fill_speed = 0.02F;
    float drain_speed = 0.003F;
    Color ink = Color::hex(0x1B1528);
    Color rim = Color::hex(0xF9B93F);
    Color red = Color::hex(0xD9483B);
    Color pale = Color::hex(0xFFF6D6);
} bar_look;

constexpr std::array hint_keys{"boss.hint.ring", "boss.hint.drag", "boss.hint.hurl"};

}  // namespace

BossBar::BossBar(const Bellback& boss) : boss_(boss) { set_visible(false); }

float BossBar::life() const {
    return 1 - static_cast<float>(boss_->hits()) / static_cast<float>(bellback_tuning.hits_a_phase * hint_keys.size());
}

void BossBar::update(Step& /*step*/) {
    if (!boss_ || (life() == 0 && shown_ == 0)) return release();
    set_visible(Place::of(scene()).hero().active());
    if (visible()) shown_ += std::clamp(life() - shown_, -bar_look.drain_speed, bar_look.fill_speed);
}

void BossBar::render(Canvas& canvas) const {
    if (!boss_) return;
    canvas.set_pass(Pass::screen);
    const Vec2 top{canvas.size().width / 2, canvas.size().height - bar_look.above_foot};
    const Rect bar{top - Vec2{bar_look.size.width / 2, 0}, bar_look.size};
    canvas.fill(bar.grown(6), bar_look.ink);
    canvas.fill(bar.grown(4), bar_look.rim);
    canvas.fill(bar.grown(2), bar_look.ink);
    canvas.fill(Rect{bar.x, bar.y, bar.width * shown_, bar.height}, bar_look.pale);
    canvas.fill(Rect{bar.x, bar.y, bar.width * std::min(shown_, life()), bar.height}, bar_look.red);
    for (const float third : {1.0F / 3, 2.0F / 3})
        canvas.fill(Rect{bar.x + bar.width * third - 1, bar.y, 2, bar.height}, bar_look.ink);

    const auto& strings = scene().service<Strings>();
    const TextStyle style{.color = bar_look.pale, .align = Align::center, .outline = bar_look.ink};
    canvas.text(strings.styled("speaker.Bellback"), top - Vec2{0, 23}, style);
    const auto phase = static_cast<std::size_t>(boss_->phase());
    if (phase < hint_keys.size()) canvas.text(strings.styled(hint_keys.at(phase)), top + Vec2{0, 15}, style);
}

}  // namespace isle
