#include "film.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/notices.hpp>
#include <butai/save/settings.hpp>

#include "boss/bellback.hpp"
#include "boss/boss_camera.hpp"
#include "enemies/goblin.hpp"
#include "enemies/urchin.hpp"
#include "things/rock.hpp"
#include "tide/tide.hpp"
#include "views.hpp"

namespace isle {

namespace {

// An empty set: no shake, no notices, and none of the map's own enemies.
void clear_the_set(Shoot& play) {
    play.game().service<Settings>().set(kit::shake_setting, false);
    for (Actor& enemy : play.scene().all("enemy")) enemy.release();
    for (Actor& notices : play.scene().all<kit::Notices>()) notices.set_visible(false);
    play.step();
}

void hurl_fully_swung(Shoot& play, const Actor& target) {
    play.swing_until([&] { return play.anchor().force() == Force::full; });
    play.swing_until([&] { return play.anchor().mark() != nullptr; });
    play.throw_at(target.center());
}

}  // namespace

void film_a_hurl(Shoot& play) {
    arrive_at_view(play, "wood");
    clear_the_set(play);
    const Vec2 feet = play.hero().center() - Vec2{120, 30};
    play.put_hero(feet);
    const Actor& rock = play.scene().spawn<Rock>(feet + Vec2{30, 50});
    const Actor& first = play.scene().spawn<Goblin>(feet + Vec2{200, 0});
    for (const Vec2 offset : {Vec2{236, 8}, Vec2{270, -6}}) play.scene().spawn<Goblin>(feet + offset);
    play.film();
    play.run(12);
    play.grab(rock.center());
    hurl_fully_swung(play, first);
    play.run(60);
}

void film_a_drop(Shoot& play) {
    arrive_at_view(play, "cliffs_cove");
    clear_the_set(play);
    const Vec2 feet = play.hero().center();
    const Actor& urchin = play.scene().spawn<Urchin>(feet + Vec2{56, -10});
    for (const Vec2 offset : {Vec2{-54, -14}, Vec2{-10, 46}}) play.scene().spawn<Urchin>(feet + offset);
    play.film();
    play.run(9);
    play.tap("drop");
    play.run(54);
    play.grab(urchin.center());
    play.swing(60);
}

void film_a_flight(Shoot& play) {
    play.settle();
    clear_the_set(play);
    play.put_hero(play.where("sky_post_1") + Vec2{8, 26});
    play.look_at({480, 290});
    play.step(2);
    play.film();
    play.run(24);
    play.throw_at(play.where("sky_post_2"));
    play.run(66);
}

void film_the_tide(Shoot& play) {
    play.settle();
    Tide::of(play.scene()).turn({});
    play.step(70);
    clear_the_set(play);
    play.put_hero(play.where("store_sluice") + Vec2{-20, 76});
    play.look_at({1050, 280});
    play.step(10);
    play.film();
    play.run(12);
    play.throw_at(play.where("store_sluice"));
    play.run(96);
}

void film_bellback(Shoot& play) {
    play.step(2);
    play.read_to_end();
    clear_the_set(play);
    play.actor<BossCamera>().release();
    const auto& boss = play.actor<Bellback>();
    play.put_hero({250, 380});
    play.look_at({400, 330});
    play.run_until("he winds up", [&] { return boss.attack() != Attack::none; });
    play.film();
    play.run(24);
    play.walk({0.3F, -1}, 40);
    play.run(60);
}

}  // namespace isle
