#include "ending/homecoming.hpp"

#include <butai/kit/effects.hpp>
#include <butai/kit/figure.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/map/map_object.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/ui/theme.hpp>

#include "ending/boat.hpp"
#include "ending/credits.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

constexpr Color lamplight = Color::hex(0xFFD98A);
constexpr float bar_height = 36;

struct Guest {
    const char* sheet;
    Vec2 from_pier;
};
constexpr Guest guests[] = {
    {"sprites/child.json", {44, 50}},   {"sprites/granny.json", {-44, 52}},       {"sprites/fisher.json", {136, 84}},
    {"sprites/sailor.json", {-72, 82}}, {"sprites/shopkeeper.json", {74, 52}},    {"sprites/smith.json", {-12, 10}},
    {"sprites/farmer.json", {14, -18}}, {"sprites/goblin_chief.json", {-40, 92}}, {"sprites/goblin.json", {-104, 92}}};
constexpr Vec2 hero_from_pier{-2, 78};

constexpr int steps_between_boats = 25;

}  // namespace

void Homecoming::set_up() {
    Place::set_up();
    for (Actor& shown : all(interface_tag)) shown.release();
    if (DialogueBox* arrival_talk = DialogueBox::in(*this)) arrival_talk->release();
    audio().play_music("music/ending.ogg", cross_fade);
    for (Boat& boat : all<Boat>()) boat.set_visible(false);
    set_weather({});
    bell_ = object("bell_frame").bounds().center() - Vec2{0, 28};
    gather_villagers();

    scroller().pan_to(object("great_lamp").position() + Vec2{-20, 70}, 0);
    const auto stroke = [this] {
        return act::sequence(act::call([this] { ring_bell(); }),
                             act::tween(80, [this](float share) { peal_ = share; }));
    };
    run(act::sequence(act::fade_scene_in(60), caption("ending.lamp", 220),                   //
                      act::pan_to(bell_, 150),                                               //
                      act::parallel(caption("ending.bell", 240), act::repeat(3, stroke())),  //
                      act::call([this] { call_fleet(); }), act::pan_to(arrival() + Vec2{0, 130}, 120),
                      caption("ending.fleet", 320), act::call([this] { reunite(); })));
}

// Of the map's own people only Mum stays, unseen until her boat is in.
void Homecoming::gather_villagers() {
    const Actor* mum = actor_named("mum");
    for (Actor& villager : all("villager")) {
        if (&villager != mum) villager.release();
    }
    actor_named("mum")->set_visible(false);
    for (const Guest& guest : guests) spawn<Figure>(arrival() + guest.from_pier, guest.sheet, Size{20, 14});
    spawn<Figure>(bell_ + Vec2{56, 40}, "sprites/keeper.json", Size{20, 14}).face({-1, 0});
    hero().set_position(hero().position() + hero_from_pier);
    hero().face({0, 1});
}

void Homecoming::reunite() {
    Actor& mum = *actor_named("mum");
    mum.set_visible(true);
    Effects::of(*this).show("sprites/dust_puff.json", mum.center());
    talk(*this, "Reunion",
         [this] { run(act::sequence(act::fade_scene_out(90), act::call([this] { services().start<Credits>(); }))); });
}

void Homecoming::ring_bell() {
    audio().play("sounds/bell.wav");
    Effects::of(*this).shake(2, 20);
}

void Homecoming::call_fleet() {
    int delay = 0;
    for (Boat& boat : all<Boat>()) {
        boat.set_visible(true);
        boat.sail_in(delay);
        delay += steps_between_boats;
    }
}

std::unique_ptr<Action> Homecoming::caption(const char* key, int steps) {
    constexpr int fade = 20;
    return act::sequence(
        act::call([this, key] { caption_ = key; }), act::tween(fade, [this](float share) { caption_opacity_ = share; }),
        act::wait(steps - 2 * fade), act::tween(fade, [this](float share) { caption_opacity_ = 1 - share; }));
}

void Homecoming::update(Step& step) {
    Place::update(step);
    hero().set_active(false);
}

void Homecoming::render(Canvas& canvas) const {
    canvas.light(bell_, {.radius = 130, .color = lamplight, .intensity = 0.6F});
    canvas.light(hero().center(), {.radius = 170, .color = lamplight, .intensity = 0.6F});

    canvas.set_pass(Pass::unlit);
    for (const float lag : {1.0F, 0.8F, 0.6F}) {
        const float radius = 24 + 150 * lag * ease::out_quad(peal_);
        for (const float rim : {0.0F, 1.0F}) canvas.outline(Circle{bell_, radius + rim}, lamplight.faded(1 - peal_));
    }

    canvas.set_pass(Pass::screen);
    const Size view = canvas.size();
    const Color ink = service<Theme>().well;
    canvas.fill(Rect{0, 0, view.width, bar_height}, ink);
    canvas.fill(Rect{0, view.height - bar_height, view.width, bar_height}, ink);
    if (caption_.empty()) return;
    TextStyle style = caption_style(services());
    style.color = style.color.faded(caption_opacity_);
    canvas.text(service<Strings>().styled(caption_), {view.width / 2, view.height - bar_height + 11}, style);
}

}  // namespace isle
