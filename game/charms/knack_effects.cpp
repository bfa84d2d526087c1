// One actor for each school of knacks.
#include "charms/knack_effects.hpp"

#include <algorithm>
#include <butai/kit/drop.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <utility>
#include <vector>

#include "anchor/anchor.hpp"
#include "charms/burst.hpp"
#include "charms/charms.hpp"
#include "charms/spoils.hpp"
#include "enemies/enemy.hpp"
#include "growth/knacks.hpp"
#include "pound/ground_pound.hpp"

namespace isle {

namespace {

constexpr struct {
    float long_shot = 150;  ///< From where she stood.
    int long_shot_damage = 2;
    float skittles_reach = 64;
    float wake_reach = 56;
    int wake_steps = 6;  ///< Between two of its waves.
    int wake_daze_steps = 60;
    float spin_charge = 0.5F;
    float barrel_reach = 22;
    int barrel_daze_steps = 80;
    int tumbler_wait_steps = 20;
    int grip_steps = 190;
    int low_life = 2;
    int second_wind_life = 4;
    float second_wind_reach = 110;
    int second_wind_daze_steps = 120;
    Color arm = Color::hex(0xF0843F);
    Color wits = Color::hex(0x6FD2D6);
} knack_tuning;

class KnackActor : public Actor {
protected:
    KnackActor(Hero& hero, Anchor& anchor) : hero_(hero), anchor_(anchor) {}

    Hero& hero() const { return hero_; }
    Anchor& anchor() const { return anchor_; }
    bool has(std::string_view knack) const { return knows(scene().services(), knack); }
    /// Whether she knows it; and if so, shows that it is at work.
    bool use(std::string_view knack) {
        if (has(knack)) show_token(hero_, knack);
        return has(knack);
    }

private:
    Hero& hero_;
    Anchor& anchor_;
};

class ArmKnacks : public KnackActor {
public:
    ArmKnacks(Hero& mina, Anchor& hers) : KnackActor(mina, hers) {
        listen<Hurled>(mina.scene(), [this](const Hurled& hurled) {
            load_ = &hurled.load;
            flier_ = hurled.load.owner();
            from_ = hero().center();
            flown_steps_ = 0;
            far_ = false;
        });
        listen<LoadHit>(mina.scene(), [this](const LoadHit& hit) { on_hit(hit); });
        listen<Downed>(mina.scene(), [this](const Downed& downed) {
            if (use("knack_hot_streak")) anchor().set_charge(1);
            if (use("knack_skittles")) {
                scene().spawn<Burst>(Circle{downed.at, knack_tuning.skittles_reach},
                                     BurstEffect{.color = knack_tuning.arm, .damage = 1});
            }
        });
    }

    void update(Step& /*step*/) override {
        if (flier_ && load_->flying() && load_->force() != Force::toss) follow_the_hurl();
        dazed_.clear();
        for (const Enemy& enemy : scene().all<Enemy>("enemy")) {
            if (enemy.dazed()) dazed_.push_back(&enemy);
        }
    }

private:
    void follow_the_hurl() {
        if (!far_ && distance(flier_->center(), from_) >= knack_tuning.long_shot && use("knack_long_shot")) {
            far_ = true;
            load_->bonus_damage += knack_tuning.long_shot_damage;
            Effects::of(scene()).sparks(flier_->center());
        }
        if (++flown_steps_ % knack_tuning.wake_steps == 0 && load_->force() == Force::full && has("knack_wake")) {
            scene().spawn<Burst>(Circle{flier_->center(), knack_tuning.wake_reach},
                                 BurstEffect{.color = knack_tuning.wits, .daze_steps = knack_tuning.wake_daze_steps});
        }
    }

    void on_hit(const LoadHit& hit) {
        auto* enemy = hit.victim.as<Enemy>();
        if (hit.outcome == Outcome::landed && std::ranges::count(dazed_, enemy) > 0 && use("knack_cheap_shot"))
            enemy->take({Blow::Kind::blast, 1, hit.blow.direction, this});
    }

    Handle<Actor> flier_;
    Load* load_ = nullptr;  // Valid only while `flier_` is.
    Vec2 from_;
    int flown_steps_ = 0;
    bool far_ = false;
    std::vector<const Enemy*> dazed_;  // Before this step's blows, which daze too. Only for comparing.
};

class FootKnacks : public KnackActor {
public:
    FootKnacks(Hero& mina, Anchor& hers) : KnackActor(mina, hers) {
        listen<Dodged>(mina, [this] {
            if (use("knack_last_laugh") && hero().heal(1) > 0) play_sound(hero(), "sounds/heart.wav");
        });
    }

    void update(Step& /*step*/) override {
        if (has("knack_tumbler")) hero().tuning.dodge_wait_steps = knack_tuning.tumbler_wait_steps;
        if (has("knack_light_feet")) hero().tuning.laden_speed = 1;
        const bool was_rolling = std::exchange(rolling_, hero().dodging());
        if (!rolling_) return;
        if (!was_rolling && anchor().held() != nullptr && use("knack_spin"))
            anchor().set_charge(anchor().charge() + knack_tuning.spin_charge);
        for (Actor& other : scene().actors_in(Circle{hero().center(), knack_tuning.barrel_reach})) {
            auto* enemy = other.as<Enemy>();
            if (enemy == nullptr || enemy->dazed() || !use("knack_barrel_roll")) continue;
            enemy->daze(knack_tuning.barrel_daze_steps);
            Effects::of(scene()).sparks(enemy->center());
        }
    }

private:
    bool rolling_ = false;
};

class WitKnacks : public KnackActor {
public:
    WitKnacks(Hero& mina, Anchor& hers) : KnackActor(mina, hers) {
        listen<Downed>(mina.scene(), [this](const Downed& downed) {
            if (downed.at_a_stroke == 2 && use("knack_scavenger")) scene().spawn<Drop>(downed.at, Drop::Kind::heart);
        });
        listen<Wounded>(mina, [this] { catch_her_breath(); });
    }

    void update(Step& /*step*/) override {
        Actor* held = anchor().held();
        if (!std::exchange(holding_, held != nullptr) && held != nullptr) {
            if (auto* enemy = held->as<Enemy>()) on_hooking(*enemy);
        }
        const auto* pound = has("knack_aftershock") ? scene().first<GroundPound>() : nullptr;
        pound_steps_ = pound != nullptr && pound->under_way() ? pound_steps_ + 1 : 0;
        if (pound != nullptr && pound_steps_ == pound->tuning.leap_steps + pound->tuning.recover_steps / 2) {
            scene().spawn<Burst>(Circle{hero().center(), pound->radius()},
                                 BurstEffect{.color = knack_tuning.wits, .damage = 1});
        }
    }

private:
    void on_hooking(Enemy& enemy) {
        if (has("knack_iron_grip")) enemy.carried().loosen(-knack_tuning.grip_steps);
        if (enemy.has_tag("robbed") || !use("knack_pickpocket")) return;
        enemy.add_tag("robbed");
        scene().emit(Earned{.coins = 1, .at = enemy.center(), .reason = "style.pocket"});
    }

    void catch_her_breath() {
        const Life& life = hero().life();
        if (winded_ || life.dead() || life.value() > knack_tuning.low_life || !use("knack_second_wind")) return;
        winded_ = true;
        hero().heal(knack_tuning.second_wind_life);
        play_sound(hero(), "sounds/heart.wav");
        scene().spawn<Burst>(
            Circle{hero().center(), knack_tuning.second_wind_reach},
            BurstEffect{.color = knack_tuning.wits, .daze_steps = knack_tuning.second_wind_daze_steps});
    }

    bool holding_ = false;
    bool winded_ = false;
    int pound_steps_ = 0;
};

}  // namespace

void fit_knacks(Hero& hero, Anchor& anchor) {
    hero.scene().spawn<ArmKnacks>(hero, anchor);
    hero.scene().spawn<FootKnacks>(hero, anchor);
    hero.scene().spawn<WitKnacks>(hero, anchor);
}

}  // namespace isle
