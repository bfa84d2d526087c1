#include "world/place.hpp"

#include <algorithm>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/effects.hpp"
#include "combat/target.hpp"
#include "hero/gear.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

// Far enough ahead to show a post above or below her, and slow enough that swinging a load does not rock the view.
constexpr ScrollerTuning camera{.look_ahead = {16, 40}, .pace = {0.5F, 0.5F}};
constexpr float beyond_mark = 44;  // How much shows past the anchor's target.

void fit_anchor(Anchor& anchor, const Inventory& bag) {
    anchor.set_stowed(!bag.has("anchor"));
    anchor.tuning.chain = bag.has("long_chain") ? anchor.tuning.long_chain : AnchorTuning{}.chain;
}

struct Fittings {
    std::vector<std::function<void(Place&)>> all;
};

}  // namespace

void on_each_place(Services& game, std::function<void(Place&)> fit) {
    game.service<Fittings>().all.push_back(std::move(fit));
}

Place& Place::of(Scene& scene) {
    auto* place = dynamic_cast<Place*>(&scene);
    if (place == nullptr) throw Error("the scene \"" + scene.name() + "\" is no Place; start maps through Travel");
    return *place;
}

Hero& Place::hero() const { return *hero_; }

Anchor& Place::anchor() const { return *anchor_; }

Actor* Place::actor_named(std::string_view name) const {
    if (name == "hero") return hero_.get();
    for (const Latecomer& late : latecomers_) {
        if (late.object.name() == name) return late.actor.get();
    }
    return object(name).actor();
}

Actor* Place::admit(const MapObject& object, Maker make) {
    Condition only(object.get("only", ""));
    if (switches_.holds(only)) return &make(*this, object);
    latecomers_.push_back({object, std::move(only), make});
    return nullptr;
}

void Place::set_up() {
    Effects::of(*this);
    MapScene::set_up();

    hero_ = spawn<Hero>(arrival());
    arrive(*hero_);
    anchor_ = spawn<Anchor>(*hero_);
    fit_gear(*hero_, state<Inventory>());
    fit_anchor(*anchor_, state<Inventory>());
    scroller().tuning = camera;
    scroller().follow(*hero_, Follow::look_ahead);

    for (const auto& fit : service<Fittings>().all) fit(*this);
    if (properties().has("arrive")) talk(*this, properties().get<std::string>("arrive"));
}

void Place::update(Step& /*step*/) {
    fit_gear(*hero_, state<Inventory>());
    fit_anchor(*anchor_, state<Inventory>());
    // The chain is longer than half the view is high, so the view leans further toward a post at its end.
    const Actor* mark = anchor_->mark();
    const bool post = mark != nullptr && answer_of(*mark, hero_->facing()) == Answer::post;
    const float needed = post ? std::abs(mark->center().y - hero_->center().y) + beyond_mark : 0;
    scroller().tuning.look_ahead.y = std::max(camera.look_ahead.y, needed - scroller().view().height / 2);
    for (Latecomer& late : latecomers_) {
        if (late.make != nullptr && switches_.holds(late.only)) {
            late.actor = std::exchange(late.make, nullptr)(*this, late.object);
            Effects::of(*this).show("sprites/dust_puff.json", late.object.position());
        }
    }
}

}  // namespace isle
