// The charms that change a number or answer one event. The others have a file each.
#include "charms/charms.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/hint.hpp>
#include <butai/scene/cooldown.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "charms/burst.hpp"
#include "charms/ember.hpp"
#include "charms/fender.hpp"
#include "charms/knack_effects.hpp"
#include "charms/magnet.hpp"
#include "charms/prize_charms.hpp"
#include "charms/skip.hpp"
#include "charms/smithwork.hpp"
#include "enemies/enemy.hpp"
#include "growth/build.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float feather_reach = 110;
    int feather_daze_steps = 110;
    int dew_steps = 8 * steps_per_second;  ///< Between two healings.
    float steam_reach = 72;
    int steam_daze_steps = 90;
    Color steam = Color::hex(0xFDFAF0);
    float sycamore_charge = 0.3F;
    int token_steps = 40;
} charm_tuning;

/// A charm's icon, which rises from her head and fades.
class CharmToken : public Actor {
public:
    CharmToken(Hero& hero, Sprite icon) : hero_(hero), icon_(std::move(icon)) { set_layer(1); }

    void update(Step& /*step*/) override {
        if (++age_ >= charm_tuning.token_steps) release();
    }
    void render(Canvas& canvas) const override {
        const float share = static_cast<float>(age_) / static_cast<float>(charm_tuning.token_steps);
        Sprite icon = icon_;
        icon.scale = {0.5F, 0.5F};
        icon.opacity = std::min(1.0F, 3 * (1 - share));
        canvas.set_pass(Pass::unlit);
        canvas.draw(icon, hero_.center() - Vec2{16, 54 + 14 * share});
    }

private:
    Hero& hero_;
    Sprite icon_;
    int age_ = 0;
};

class SimpleCharms : public Actor {
public:
    SimpleCharms(Hero& hero, Anchor& anchor) : hero_(hero), anchor_(anchor) {
        listen<Dodged>(hero, [this] {
            if (wears(hero_, "feather_charm")) ruffle();
        });
        listen<LoadHit>(hero.scene(), [this](const LoadHit& hit) { on_hit(hit); });
        listen<Setback>(hero.scene(), [this] {
            if (!stood_ && wears(hero_, "cork_charm")) show_token(hero_, "cork_charm");
        });
    }

    void update(Step& /*step*/) override {
        const bool gong = wears(hero_, "gong_charm");
        const bool whirl = wears(hero_, "whirl_charm");
        const bool barnacle = wears(hero_, "barnacle_charm");
        hero_.tuning.daze_scale = static_cast<float>(Build::of(scene().services()).figures().daze) / 100;
        hero_.tuning.fall_damage = wears(hero_, "cork_charm") ? 0 : HeroTuning{}.fall_damage;
        anchor_.aids->spine_proof = barnacle;

        const Actor* load = anchor_.held();
        const auto* target = load != nullptr ? load->as<Target>() : nullptr;
        show_on_rise("barnacle_charm", prickled_, barnacle && target != nullptr && target->sting() > 0);
        show_on_rise("whirl_charm", whirled_, whirl && load != nullptr && anchor_.force() == Force::full);
        show_on_rise("gong_charm", rang_, gong && std::ranges::any_of(scene().all<Enemy>("enemy"), &Enemy::dazed));
        if (load != nullptr && !held_ && has_pair(hero_, "sycamore"))
            anchor_.set_charge(anchor_.charge() + charm_tuning.sycamore_charge);
        dew_.step();
        held_ = load != nullptr;
        stood_ = hero_.standing();
    }

private:
    void show_on_rise(std::string_view charm, bool& before, bool now) {
        if (now && !before) show_token(hero_, charm);
        before = now;
    }

    void on_hit(const LoadHit& hit) {
        // An enemy that this very hit has beaten has lost its tag.
        const bool foe = tough(hit.victim) || hit.victim.as<Enemy>() != nullptr;
        if (hit.blow.kind != Blow::Kind::hurl || hit.outcome != Outcome::landed || !foe) return;
        const bool dewy =
            hit.blow.piercing ? wears(hero_, "dew_charm") || has_pair(hero_, "sapling") : has_pair(hero_, "rain");
        if (dewy && dew_.ready() && hero_.heal(has_pair(hero_, "sapling") ? 2 : 1) > 0) {
            dew_.start(charm_tuning.dew_steps);
            play_sound(hero_, "sounds/heart.wav");
            show_token(hero_, "dew_charm");
        }
        if (hit.blow.piercing && has_pair(hero_, "steam")) {
            scene().spawn<Burst>(Circle{hit.victim.center(), charm_tuning.steam_reach},
                                 BurstEffect{.color = charm_tuning.steam, .daze_steps = charm_tuning.steam_daze_steps});
        }
    }

    void ruffle() {
        show_token(hero_, "feather_charm");
        anchor_.set_charge(1);
        for (Enemy& enemy : scene().all<Enemy>("enemy")) {
            const bool near = distance(enemy.center(), hero_.center()) <= charm_tuning.feather_reach;
            if (near && enemy.hittable()) enemy.daze(charm_tuning.feather_daze_steps);
        }
    }

    Hero& hero_;
    Anchor& anchor_;
    bool prickled_ = false;
    bool whirled_ = false;
    bool rang_ = false;
    Cooldown dew_;
    bool held_ = false;
    bool stood_ = true;
};

}  // namespace

void fit_charms(Hero& hero, Anchor& anchor) {
    Scene& scene = hero.scene();
    scene.spawn<SimpleCharms>(hero, anchor);
    scene.spawn<Ember>(hero, anchor);
    scene.spawn<SkipCharm>(hero);
    scene.spawn<Magnet>(hero);
    scene.spawn<Smithwork>(hero, anchor);
    scene.spawn<Fender>(hero);
    scene.spawn<PrizeCharms>(hero);
    fit_knacks(hero, anchor);
}

bool wears(const Actor& hero, std::string_view charm) {
    return std::ranges::any_of(hero.scene().state<Gear>().slots,
                               [&](const auto& slot) { return slot.second == charm; });
}

bool has_pair(const Actor& hero, std::string_view pair) { return Build::of(hero.scene().services()).has_pair(pair); }

void show_token(Hero& hero, std::string_view item) {
    const Services& game = hero.scene().services();
    for (CharmToken& earlier : hero.scene().all<CharmToken>()) earlier.release();
    hero.scene().spawn<CharmToken>(hero, item_icon(game, items_of(game).at(item)));
}

}  // namespace isle
