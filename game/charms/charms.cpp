// The charms that change a number or answer one event. The others have a file each.
#include "charms/charms.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/gear.hpp>
#include <butai/kit/hint.hpp>
#include <butai/scene/scene.hpp>

#include "anchor/anchor.hpp"
#include "charms/ember.hpp"
#include "charms/magnet.hpp"
#include "charms/skip.hpp"
#include "charms/smithwork.hpp"
#include "enemies/enemy.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr struct {
    float gong_daze_scale = 2;
    float whirl_rate = 1.8F;
    float feather_reach = 110;
    int feather_daze_steps = 110;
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
        listen<LoadHit>(hero.scene(), [this](const LoadHit& hit) {
            const bool full_hurl = hit.blow.kind == Blow::Kind::hurl && hit.blow.piercing;
            const bool hurt_one = hit.outcome == Outcome::landed && hit.victim.has_tag("enemy");
            if (full_hurl && hurt_one && wears(hero_, "dew_charm")) refresh();
        });
        listen<Setback>(hero.scene(), [this] {
            if (!stood_ && wears(hero_, "cork_charm")) show_charm(hero_, "cork_charm");
        });
    }

    void update(Step& /*step*/) override {
        const bool gong = wears(hero_, "gong_charm");
        const bool whirl = wears(hero_, "whirl_charm");
        const bool barnacle = wears(hero_, "barnacle_charm");
        hero_.tuning.daze_scale = gong ? charm_tuning.gong_daze_scale : 1;
        hero_.tuning.fall_damage = wears(hero_, "cork_charm") ? 0 : HeroTuning{}.fall_damage;
        anchor_.aids->charge_rate = whirl ? charm_tuning.whirl_rate : 1;
        anchor_.aids->spine_proof = barnacle;

        const Actor* load = anchor_.held();
        const auto* target = load != nullptr ? load->as<Target>() : nullptr;
        show_on_rise("barnacle_charm", prickled_, barnacle && target != nullptr && target->sting() > 0);
        show_on_rise("whirl_charm", whirled_, whirl && load != nullptr && anchor_.force() == Force::full);
        show_on_rise("gong_charm", rang_, gong && std::ranges::any_of(scene().all<Enemy>("enemy"), &Enemy::dazed));
        stood_ = hero_.standing();
    }

private:
    void show_on_rise(std::string_view charm, bool& before, bool now) {
        if (now && !before) show_charm(hero_, charm);
        before = now;
    }

    void refresh() {
        int& mending = scene().state<Gear>().mending;
        if (hero_.life().value() + mending >= hero_.life().maximum()) return;
        ++mending;
        show_charm(hero_, "dew_charm");
    }

    void ruffle() {
        show_charm(hero_, "feather_charm");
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
    bool stood_ = true;
};

}  // namespace

void fit_charms(Hero& hero, Anchor& anchor) {
    Scene& scene = hero.scene();
    scene.spawn<SimpleCharms>(hero, anchor);
    scene.spawn<Ember>(hero, anchor);
    scene.spawn<SkipCharm>(hero);
    scene.spawn<Magnet>(hero);
    scene.spawn<Smithwork>(anchor);
}

bool wears(const Actor& hero, std::string_view charm) {
    return std::ranges::any_of(hero.scene().state<Gear>().slots,
                               [&](const auto& slot) { return slot.second == charm; });
}

void show_charm(Hero& hero, std::string_view charm) {
    const Services& game = hero.scene().services();
    for (CharmToken& earlier : hero.scene().all<CharmToken>()) earlier.release();
    hero.scene().spawn<CharmToken>(hero, item_icon(game, items_of(game).at(charm)));
}

}  // namespace isle
