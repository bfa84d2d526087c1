#include "dredge/ripple.hpp"

#include <butai/core/assets.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/act.hpp>
#include <limits>

#include "dredge/haul.hpp"
#include "terrain/terrain.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

const Name ripple_sheet = "sprites/ripple.json";

constexpr struct {
    float radius = 12;
    Vec2 spout{0, -20};          ///< The middle of the splash's picture.
    std::size_t most_loads = 5;  ///< One more, and the oldest goes.
    float surprise_gap = 52;     ///< How far from the hero a surprise lands, if there is room.
    int steps_to_remark = 30;
    Light shimmer{.radius = 56, .color = Color::hex(0x9FE4F0), .intensity = 0.7F};
} ripple;

// Firm ground beside the hero, on the side of `source` if there is any.
Vec2 bank_beside(const Hero& hero, Vec2 source) {
    const Vec2 toward = (source - hero.center()).normalized() * ripple.surprise_gap;
    for (const float degrees : {0, 45, -45, 90, -90, 135, -135, 180}) {
        const Vec2 spot = hero.center() + toward.rotated(math::radians(degrees));
        if (ground_at(hero.scene(), spot, 16) == Ground::firm && hero.fits_at(spot - hero.hit_area().center()) &&
            !wall_between(hero.scene(), hero.center(), spot)) {
            return spot;
        }
    }
    return hero.center();
}

}  // namespace

Ripple::Ripple(const MapObject& object)
    : Actor(object.position(), Circle{0, 0, ripple.radius}, {"event"}),
      object_(object),
      surprise_(catch_of(object, "surprise")),
      load_(catch_of(object, "load")) {
    if (!text_of(object, "item").empty()) find_.emplace(object);
    const bool has_find = find_ || !text_of(object, "flag").empty();
    if (!has_find && surprise_ == nullptr && load_ == nullptr) {
        object.fail(R"(a Ripple needs an "item", a "flag", a "load" or a "surprise")");
    }
    dredged_ = !has_find || object.recall("taken", false);
    if (object.recall("surprised", false)) surprise_ = nullptr;
    if (!holds_a_find() && load_ == nullptr) set_visible(false);
    set_hittable(visible());
}

void Ripple::load(Assets& assets) {
    animator_.play(assets.get<Sheet>(ripple_sheet), holds_a_find() ? Name("glint") : Name("idle"));
}

void Ripple::update(Step& /*step*/) {
    animator_.step();
    // A lost rock would come back where it began, which is in the water.
    std::erase_if(loads_, [](const Handle<Actor>& thing) {
        if (thing && !thing->visible()) thing->release();
        return !thing;
    });
}

void Ripple::render(Canvas& canvas) const {
    const Sprite rings{.image = ripple_sheet, .frame = animator_.frame()};
    canvas.set_depth({layer(), std::numeric_limits<float>::lowest()});
    canvas.draw(rings, center() - measure(canvas.assets(), rings).half());
    canvas.light(center(), ripple.shimmer);
}

bool Ripple::can_dredge() const { return scene().state<Inventory>().has("dredge"); }

Answer Ripple::answer(Vec2 /*heading*/) const {
    if (haul_ || !visible()) return Answer::none;
    return can_dredge() && !holds_a_find() ? Answer::light : Answer::deep;
}

Load* Ripple::hooked() {
    churn();
    if (loads_.size() >= ripple.most_loads && loads_.front()) {
        Effects::of(scene()).show("sprites/dust_puff.json", loads_.front()->center());
        loads_.front()->release();
    }
    Actor& thing = load_->spawn(scene(), center());
    loads_.emplace_back(thing);
    return thing.as<Target>()->hooked();
}

Outcome Ripple::take(const Blow& blow) {
    if (blow.kind != Blow::Kind::strike || answer(blow.direction) != Answer::deep) return Outcome::ignored;
    if (!can_dredge()) {
        tease();
    } else {
        churn();
        surprise_ != nullptr ? spring_surprise() : bring_up_find();
    }
    return Outcome::ignored;  // It is no hit: the splash is all that is seen and heard.
}

void Ripple::churn() {
    Effects::of(scene()).show("sprites/spout.json", center() + ripple.spout);
    Effects::of(scene()).shake(2, 8);
    play_sound(*this, "sounds/dredge.wav");
}

void Ripple::tease() {
    Effects::of(scene()).show("sprites/splash.json", center() + waist_height);
    Effects::of(scene()).show("sprites/sparkle.json", center());
    play_sound(*this, "sounds/plunk.wav");
    run("remark", act::after(ripple.steps_to_remark, [this] {
            if (DialogueBox::in(scene()) == nullptr) Switches::of(scene()).raise("ripple_tried");
        }));
}

void Ripple::spring_surprise() {
    const Vec2 bank = bank_beside(Place::of(scene()).hero(), center());
    const Catch& kind = *std::exchange(surprise_, nullptr);
    haul_ = scene().spawn<Haul>(Sprite{.image = kind.sheet}, center(), bank,
                                [&kind, bank](Scene& scene) { kind.spawn(scene, bank); });
    object_.remember("surprised", true);
    note_dredged();
}

void Ripple::bring_up_find() {
    const auto done = [this] {
        dredged_ = true;
        object_.remember("taken", true);
        note_dredged();
    };
    if (!find_) {
        done();
        return Switches::of(scene()).raise(text_of(object_, "flag"));
    }
    // It counts as dredged only once it is in her bag, so a find that is cut short is still down there.
    const Handle<Ripple> source = *this;
    haul_ = scene().spawn<Haul>(find_->icon(scene().services()), center(), Place::of(scene()).hero(),
                                [source, done](Scene& scene) {
                                    if (source && source->find_->hand_over(Place::of(scene).hero())) done();
                                });
}

void Ripple::note_dredged() {
    if (holds_a_find()) return;
    animator_.play(scene().assets().get<Sheet>(ripple_sheet), "idle");
    set_visible(load_ != nullptr);
    set_hittable(visible());
}

}  // namespace isle
