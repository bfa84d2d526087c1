#include "butai/kit/wiring.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "butai/kit/effects.hpp"
#include "butai/kit/hero.hpp"
#include "butai/map/map_scene.hpp"
#include "kit/things/camera_glance.hpp"
#include "kit/things/wire_lights.hpp"

namespace butai::kit {

namespace {

constexpr struct {
    int settling_steps = 4;  ///< What holds so soon after a thing is connected, held from the start.
    int flare_steps = 20;
    int lamp_steps = 110;  ///< How long lamps stay over a cause, and over a thing that has all it needs.
    int rest_steps = 40;   ///< Between two sparks for one name, so that a switch that flickers does not spray.
    Vec2 over_cause{0, -44};
} wiring_tuning;

bool gives(const MapObject& object, const std::string& name) {
    if (object.class_name().empty()) return false;
    const Group group = Group::of(object);
    return object.name() == name || group.signal == name || group.flag == name;
}

// Of a group, such as a room's enemies, the member nearest to the hero.
std::optional<Vec2> cause_of(const Scene& scene, const std::string& name) {
    const auto* map = dynamic_cast<const MapScene*>(&scene);
    const Hero* hero = scene.first<Hero>();
    if (map == nullptr || hero == nullptr) return std::nullopt;
    std::optional<Vec2> nearest;
    for (const MapObject& object : map->objects()) {
        if (!gives(object, name)) continue;
        const Vec2 at = object.actor() != nullptr ? object.actor()->center() : object.bounds().center();
        if (!nearest || distance(at, hero->center()) < distance(*nearest, hero->center())) nearest = at;
    }
    return nearest;
}

}  // namespace

struct Wiring::Wire {
    struct Part {
        Condition condition;
        bool holds = false;
        int next_spark = 0;  ///< The wire's `age` from which it may send one.
    };

    int count() const { return static_cast<int>(parts.size()); }
    int met() const { return static_cast<int>(std::ranges::count(parts, true, &Part::holds)); }
    /// On the lintel of a gate in a north wall, and above anything else.
    Vec2 lamps() const { return thing->center() - Vec2{0, thing->bounds().height / 2 + 40}; }

    Handle<const Actor> thing;
    std::vector<Part> parts{};
    Glance glance = Glance::never;
    bool live = true;
    int age = 0;
    int gained_at = -wiring_tuning.lamp_steps;  ///< The `age` at which a part last came true.
    std::optional<Vec2> cause{};                ///< Of that part.
};

struct Wiring::State {
    std::vector<Wire> wires;
    std::vector<detail::Spark> sparks;
    std::optional<detail::CameraGlance> glance;
};

// Not `Scene::first`, which knows nothing of an actor that was spawned in this step.
Wiring& Wiring::of(Scene& scene) {
    auto& wiring = detail::scene_data<Handle<Wiring>>(scene);
    if (!wiring) wiring = scene.spawn<Wiring>();
    return *wiring;
}

Wiring::Wiring() : state_(std::make_shared<State>()) { set_layer(1); }

void Wiring::connect(const Actor& thing, const Condition& when, Glance glance) {
    Wire wire{.thing = thing, .glance = glance};
    for (const Condition::Term& term : when.terms())
        wire.parts.push_back({Condition((term.wanted ? "" : "!") + term.name)});
    if (!wire.parts.empty()) state_->wires.push_back(std::move(wire));
}

void Wiring::disconnect(const Actor& thing) {
    for (Wire& wire : state_->wires) {
        if (wire.thing.get() != &thing) continue;
        watch(wire);
        wire.live = false;
    }
}

void Wiring::when_seen(const Actor& thing, std::function<void()> show) {
    for (Wire& wire : state_->wires) {
        if (wire.thing.get() == &thing) watch(wire);
    }
    if (!state_->glance || state_->glance->point() != thing.center()) return show();
    state_->glance->on_arrival([still = Handle<const Actor>(thing), show = std::move(show)] {
        if (still) show();
    });
}

void Wiring::spark(Vec2 from, Vec2 to) {
    state_->sparks.push_back({from + waist_height, to + waist_height});
    scene().audio().play("sounds/spark.wav", {.at = from, .max_copies = 1});
}

bool Wiring::glance_at(Vec2 point) {
    if (glancing() || !detail::CameraGlance::is_called_for(scene(), point)) return false;
    state_->glance.emplace(scene(), point);
    return true;
}

bool Wiring::glancing() const { return state_->glance.has_value(); }

void Wiring::watch(Wire& wire) {
    if (!wire.live) return;
    bool gained = false;
    for (Wire::Part& part : wire.parts) {
        const bool held = std::exchange(part.holds, Switches::of(scene()).holds(part.condition));
        const Condition::Term& term = part.condition.terms().front();
        if (held || !part.holds || !term.wanted || wire.age < wiring_tuning.settling_steps) continue;
        gained = true;
        wire.gained_at = wire.age;
        wire.cause = cause_of(scene(), term.name);
        if (!wire.cause || wire.age < part.next_spark) continue;
        part.next_spark = wire.age + wiring_tuning.rest_steps;
        spark(*wire.cause, wire.thing->center());
    }
    if (gained && wire.count() > 1) {
        // Each lamp rings higher than the one before.
        const float pitch = 0.75F + 0.25F * static_cast<float>(wire.met()) / static_cast<float>(wire.count());
        scene().audio().play("sounds/lamp.wav", {.max_copies = 1, .pitch = pitch});
    }
    if (gained && wire.met() == wire.count() && wire.glance == Glance::if_unseen && glance_at(wire.thing->center())) {
        wire.glance = Glance::never;
    }
}

void Wiring::update(Step& /*step*/) {
    if (state_->glance && !state_->glance->step(scene())) state_->glance.reset();
    for (auto spark = state_->sparks.begin(); spark != state_->sparks.end();) {
        spark = spark->step() ? spark + 1 : state_->sparks.erase(spark);
    }
    std::erase_if(state_->wires, [](const Wire& wire) { return !wire.thing; });
    for (Wire& wire : state_->wires) {
        watch(wire);
        ++wire.age;
    }
}

void Wiring::render(Canvas& canvas) const {
    canvas.set_pass(Pass::unlit);
    for (const Wire& wire : state_->wires) {
        if (!wire.thing || wire.count() < 2) continue;
        const int since = wire.age - wire.gained_at;
        const bool fresh = since < wiring_tuning.lamp_steps;
        const float flare = 1 - static_cast<float>(since) / static_cast<float>(wiring_tuning.flare_steps);
        if ((wire.live && wire.met() < wire.count()) || fresh)
            detail::draw_lamps(canvas, wire.lamps(), wire.count(), wire.met(), flare);
        // With the thing out of view, its lamps show over the switch.
        if (fresh && wire.cause && !canvas.view().contains(wire.lamps())) {
            detail::draw_lamps(canvas, *wire.cause + wiring_tuning.over_cause, wire.count(), wire.met(), flare);
        }
    }
    for (const detail::Spark& spark : state_->sparks) spark.draw(canvas);
}

}  // namespace butai::kit
