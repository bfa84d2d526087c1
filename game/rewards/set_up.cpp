#include <butai/app/game.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/item_uses.hpp>
#include <butai/kit/screens.hpp>

#include "charms/charms.hpp"
#include "charms/fender.hpp"
#include "charms/smithwork.hpp"
#include "charms/spoils.hpp"
#include "hero/hero.hpp"
#include "interface/forge_screen.hpp"
#include "rewards/rank_meter.hpp"
#include "rewards/takings.hpp"
#include "rewards/wares.hpp"
#include "subjects.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr int ginger_snap_steps = 30 * steps_per_second;
constexpr int hardtack_blows = 2;

void add_provisions(Game& game) {
    on_use(game, "ginger_snap", [](kit::Place& place) {
        place.first<Smithwork>()->hurry(ginger_snap_steps);
        show_token(Place::of(place).hero(), "ginger_snap");
        play_sound(place.hero(), "sounds/ginger_snap.wav");
        return Use::spent;
    });
    on_use(game, "hardtack", [](kit::Place& place) {
        place.first<Fender>()->add_spares(hardtack_blows);
        show_token(Place::of(place).hero(), "hardtack");
        play_sound(place.hero(), "sounds/hardtack.wav");
        return Use::spent;
    });
}

}  // namespace

void set_up_rewards(Game& game) {
    game.input().add_action("forge", {"key:tab", "pad:back"});
    on_each_place(game, "growth", [](kit::Place& place) {
        Hero& hero = Place::of(place).hero();
        place.spawn<RankMeter>(hero, place.spawn<Spoils>(hero));
        place.spawn<Takings>(hero);
    });
    add_class<Wares>(game, "Wares", {{"node", Field::Kind::node}});
    game.service<Vocabulary>().command(
        "forge", [&game](const Resume& resume) { dressed(game.push<ForgeScreen>()).on<Left>([resume] { resume(); }); });
    add_provisions(game);
}

}  // namespace isle
