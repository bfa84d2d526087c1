#include "rewards/rank_meter.hpp"

#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/screens.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>

#include "charms/burst.hpp"
#include "charms/spoils.hpp"
#include "growth/panels.hpp"
#include "growth/rank.hpp"
#include "hero/hero.hpp"
#include "interface/forge_screen.hpp"
#include "interface/knack_screen.hpp"

namespace isle {

namespace {
constexpr struct {
    int calm_steps = 40;  ///< Without a fight or a talk, before a promotion.
    int banner_steps = 220;
    Color gold = Color::hex(0xFFE878);
} rank_meter;
}  // namespace

RankMeter::RankMeter(Hero& hero, const Spoils& spoils) : hero_(hero), spoils_(spoils) { add_tag(interface_tag); }

void RankMeter::update(Step& /*step*/) {
    Services& game = scene().services();
    const bool free = hero_.active() && hero_.standing() && DialogueBox::in(scene()) == nullptr;
    if (!free) return;
    if (!spoils_.fighting()) banner_steps_ = std::max(banner_steps_ - 1, 0);
    calm_steps_ = spoils_.fighting() ? 0 : calm_steps_ + 1;
    if (calm_steps_ >= rank_meter.calm_steps && banner_steps_ == 0 && promote(game)) celebrate();
}

// The button works whenever the pause menu's does: also in the air, or while she reels from a blow.
void RankMeter::after_move(Step& step) {
    Services& game = scene().services();
    if (!hero_.active() || hero_.life().dead() || DialogueBox::in(scene()) != nullptr) return;
    if (!step.input().pressed("forge") || !game.state<Inventory>().has("anchor")) return;
    if (knacks_owed(game) > 0) {
        dressed(game.push<KnackScreen>());
    } else {
        dressed(game.push<ForgeScreen>());
    }
}

void RankMeter::celebrate() {
    banner_steps_ = rank_meter.banner_steps;
    const Services& game = scene().services();
    Notices::of(scene()).proclaim([&game, rank = rank_of(game)](const Strings& strings) {
        const std::string title = strings.text("rank.banner", {rank, strings.text("rank." + std::to_string(rank))});
        return headed(game, title, pay_words(game, rank).text);
    });
    hero_.heal(hero_.life().maximum());
    play_fanfare(scene().audio(), "sounds/rank_up.wav");
    scene().spawn<Burst>(Circle{hero_.center() + waist_height, 70}, BurstEffect{.color = rank_meter.gold});
}

}  // namespace isle
