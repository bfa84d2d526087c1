#include "butai/kit/place.hpp"

#include <algorithm>
#include <array>

#include "butai/collision/overlaps.hpp"
#include "butai/kit/effects.hpp"
#include "butai/kit/fixture.hpp"
#include "butai/rpg/dialogue_box.hpp"

namespace butai::kit {

namespace {

struct PlaceParts {
    struct Fitting {
        std::string name;
        std::function<void(Place&)> fit;
    };

    std::function<Hero&(Place&)> spawn_hero = [](Place& place) -> Hero& { return place.spawn<Hero>(); };
    std::vector<Fitting> fittings;
};

// One who has joined a fight stays until it is over.
bool is_fighter(const Actor* actor) { return actor != nullptr && (actor->has_tag("enemy") || actor->has_tag("boss")); }

// By the shortest way that leaves her room.
void step_out_of(const Rect& solid, Hero& hero) {
    const Rect feet = hero.bounds();
    if (!overlaps(solid, feet.grown(-1))) return;
    std::array ways{Vec2{0, solid.bottom() - feet.y}, Vec2{solid.x - feet.right(), 0}, Vec2{solid.right() - feet.x, 0},
                    Vec2{0, solid.y - feet.bottom()}};
    std::ranges::stable_sort(ways, {}, &Vec2::length);
    const auto way = std::ranges::find_if(ways, [&](Vec2 it) { return hero.fits_at(hero.position() + it); });
    if (way != ways.end()) hero.set_position(hero.position() + *way, Arrival::smooth);
}

}  // namespace

void on_each_place(Services& game, const std::string& name, std::function<void(Place&)> fit) {
    auto& fittings = game.service<PlaceParts>().fittings;
    const auto known = std::ranges::find(fittings, name, &PlaceParts::Fitting::name);
    PlaceParts::Fitting& fitting = known != fittings.end() ? *known : fittings.emplace_back();
    fitting = {name, std::move(fit)};
}

void use_hero(Services& game, std::function<Hero&(Place&)> spawn) {
    game.service<PlaceParts>().spawn_hero = std::move(spawn);
}

Place& Place::of(Scene& scene) {
    auto* place = dynamic_cast<Place*>(&scene);
    if (place == nullptr) throw Error("the scene \"" + scene.name() + "\" is no kit::Place; start maps through Travel");
    return *place;
}

Place& Place::current(const Services& game) {
    for (Scene* scene : game.scenes()) {
        if (auto* place = dynamic_cast<Place*>(scene)) return *place;
    }
    throw Error("no map is being played");
}

Actor* Place::actor_named(std::string_view name) const {
    if (name == "hero") return hero_.get();
    // Of several with one name, each may be there under its own condition.
    for (const Conditional& thing : conditionals_) {
        if (thing.object.name() == name && thing.object.actor() != nullptr) return thing.object.actor();
    }
    return object(name).actor();
}

bool Place::admits(const MapObject& object) {
    Condition only = Condition::of(object, "only");
    if (only.terms().empty()) return true;
    const bool present = switches().holds(only);
    conditionals_.push_back({object, std::move(only), present});
    return present;
}

void Place::set_up() {
    Effects::of(*this);
    MapScene::set_up();
    for (Conditional& thing : conditionals_) thing.stays = is_fighter(thing.object.actor());

    const auto& parts = service<PlaceParts>();
    hero_ = parts.spawn_hero(*this);
    arrive(*hero_);
    // In a small view, the usual look ahead would put the hero under the hud.
    scroller().tuning.look_ahead = scroller().tuning.look_ahead * std::min(services().view_size().width / 640, 1.0F);
    scroller().follow(*hero_, Follow::look_ahead);
    for (const auto& [name, fit] : parts.fittings) {
        if (fit) fit(*this);
    }
    if (const std::string node = properties().get("arrive", ""); !node.empty() && !continued()) talk(*this, node);
}

void Place::update(Step& /*step*/) {
    for (Conditional& thing : conditionals_) {
        if (!thing.stays && switches().holds(thing.only) != thing.present) follow(thing);
    }
}

void Place::follow(Conditional& thing) {
    thing.present = !thing.present;
    Actor* actor = thing.present ? spawn_object(thing.object) : thing.object.actor();
    if (actor == nullptr) return;
    if (actor->as<SpriteActor>() != nullptr || actor->as<Fixture>() != nullptr) {
        Effects::of(*this).show("sprites/dust_puff.json", actor->center());
    }
    thing.stays = thing.present && is_fighter(actor);
    if (!thing.present) return actor->release();
    if (Hero* walker = first<Hero>(); walker != nullptr && actor->fixed() && walker->is_stopped_by(*actor)) {
        step_out_of(actor->bounds(), *walker);
    }
}

}  // namespace butai::kit
