#include "winch/raft.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/scene/scene.hpp>
#include <cmath>
#include <utility>

#include "anchor/tuning.hpp"
#include "hero/hero.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr struct {
    float speed = 1.5F;
    float settle_speed = 1.2F;
    float overhang = 20;       ///< How much of it may lie on the shore.
    float rail = 12;           ///< Under way, passengers keep this far from its edge.
    float quay = 72;           ///< So near to where she came aboard, she is on that shore.
    float least_gain = 0.35F;  ///< Of its speed, for it to slide along a shore.
} raft_tuning;

bool is_water(const Actor& actor) { return actor.has_tag("water"); }

Vec2 nearest_in(const Rect& area, Vec2 point) {
    return {std::clamp(point.x, area.x, area.right()), std::clamp(point.y, area.y, area.bottom())};
}

}  // namespace

Raft* raft_under(Actor& passenger) {
    for (Raft& raft : passenger.scene().all<Raft>("deck")) {
        if (raft.carries(passenger)) return &raft;
    }
    return nullptr;
}

Raft::Raft(const MapObject& object)
    : Actor(nearest_corner(object.position()), object.hit_area(), {"event", "deck"}),
      object_(object),
      decking_(object, "coast"),
      berth_(position()) {
    const Vec2 size{bounds().width, bounds().height};
    if (nearest_corner(size) != size || std::min(size.x, size.y) < 2 * tile_size) {
        object.fail("a Raft must be a rectangle of whole tiles, at least two by two");
    }
    set_layer(-1);
    on<Spawned>([this] {
        // Whoever comes in by a door or a bell finds it at home. A loaded game finds it where it was left.
        if (Place::of(scene()).continued()) berth_ = object_.recall("berth", berth_);
        set_position(berth_);
        decking_.lay(scene(), bounds());
    });
}

// One that she can walk onto is no target, so that a press on it takes her aboard.
Answer Raft::answer(Vec2 /*heading*/) const {
    const Vec2 feet = scene().first<Hero>()->center();
    const bool afloat = scene().raycast({feet, nearest_in(bounds().grown(-4), feet)}, is_water).has_value();
    return afloat && !bounds().contains(feet) ? Answer::ring : Answer::none;
}

bool Raft::haul(Hero& hero) { return pull_toward(hero.center(), raft_tuning.speed * winch_pace(scene())); }

bool Raft::pull_toward(Vec2 point, float speed) {
    idle_steps_ = 0;
    if (!std::exchange(adrift_, true)) {
        float_by({});
        decking_.lift(scene());
        play_sound(*this, "sounds/raft_wash.wav");
        return true;  // The water under it is back in the next step.
    }
    const Vec2 way = (point - center()).normalized();
    // It is poled round a pile that is in its way, however little that gains.
    const auto in_the_way = [&](const Actor& it) { return it.has_tag("pile") && it.center() != point; };
    const bool poled = std::ranges::any_of(scene().actors_in(bounds().grown(2)), in_the_way);
    for (Vec2 tried : {way, Vec2{way.x, 0}, Vec2{0, way.y}}) {
        if (poled && tried.length() * distance(point, center()) > speed) tried = tried.normalized();
        if (tried.length() < raft_tuning.least_gain || !floats_at(position() + tried * speed)) continue;
        pull_ = tried * speed;
        return true;
    }
    play_sound(*this, "sounds/raft_bump.wav");
    return false;
}

bool Raft::floats_at(Vec2 corner) const {
    const Rect hull{corner, bounds().size()};
    const auto bars = [this](const Actor& it) { return &it != this && (it.has_tag("pile") || it.has_tag("deck")); };
    if (std::ranges::any_of(scene().actors_in(hull.grown(-2)), bars)) return false;

    const Rect keel = hull.grown(-raft_tuning.overhang);
    constexpr int probes = 4;  // Each way.
    for (int i = 0; i < probes * probes; ++i) {
        const int row = i / probes;
        const Vec2 share = Vec2{i % probes, row} / (probes - 1);
        const Vec2 point = keel.top_left() + Vec2{share.x * keel.width, share.y * keel.height};
        if (std::ranges::none_of(scene().actors_in(Circle{point, 1}), is_water)) return false;
    }
    return true;
}

std::optional<Vec2> Raft::berth_near(Vec2 corner) const {
    const Vec2 first = Vec2{std::floor(corner.x / tile_size), std::floor(corner.y / tile_size)} * tile_size;
    std::optional<Vec2> best;
    for (const Vec2 step : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 berth = first + step * tile_size;
        if ((!best || distance(berth, corner) < distance(*best, corner)) && floats_at(berth)) best = berth;
    }
    return best;
}

void Raft::after_move(Step& /*step*/) {
    if (!std::exchange(resumed_, true)) resume();
    watch(*scene().first<Hero>());
    ++idle_steps_;
    if (!adrift_) {
        if (idle_steps_ < 2) return;  // Until its deck is ground again.
        for (const Handle<SpriteActor>& passenger : std::exchange(passengers_, {})) {
            if (passenger) passenger->stop_passing("water");
        }
    } else if (idle_steps_ <= 2) {
        if (pull_ == Vec2{}) return float_by({});
        float_by(std::exchange(pull_, {}));
        berth_ = berth_near(position()).value_or(berth_);
    } else {
        float_by((berth_ - position()).limited(raft_tuning.settle_speed));
        if (distance(position(), berth_) < 0.01F) moor();
    }
}

// She may have left it by a post. If she comes back to her quay on foot, it has drifted home.
void Raft::watch(const Hero& hero) {
    if (const bool manned = carries(hero); manned != manned_) {
        manned_ = manned;
        object_.remember("manned", manned);
        if (!quay_) object_.remember("quay", quay_.emplace(hero.center()));
    }
    if (!quay_ || manned_ || adrift_ || distance(hero.center(), *quay_) > raft_tuning.quay) return;
    const Vec2 home = nearest_corner(object_.position());
    if (berth_ == home || distance(center(), *quay_) < AnchorTuning{}.chain) return;
    decking_.lift(scene());
    berth_ = home;
    set_position(home);
    moor();
    Effects::of(scene()).show("sprites/splash.json", center());
}

// A game that was saved under way goes on from the last berth.
void Raft::resume() {
    if (const Vec2 quay = object_.recall("quay", Vec2{}); quay != Vec2{}) quay_ = quay;
    if (Place::of(scene()).continued() && object_.recall("manned", false)) {
        Hero& hero = *scene().first<Hero>();
        hero.set_position(center() - hero.hit_area().center());
    }
    object_.remember("berth", berth_);
    object_.remember("manned", false);
}

// Passengers pass water while it is under way, and are kept on the deck.
void Raft::float_by(Vec2 delta) {
    for (Actor& other : scene().actors_in(bounds())) {
        auto* walker = other.as<SpriteActor>();
        if (walker == nullptr || !carries(other) || walker->passed_tags().has("water")) continue;
        walker->pass("water");
        passengers_.emplace_back(*walker);
    }
    std::erase_if(passengers_, [](const Handle<SpriteActor>& passenger) {
        if (passenger && !passenger->hittable()) passenger->stop_passing("water");
        return !passenger || !passenger->hittable();
    });
    set_position(position() + delta, Arrival::smooth);
    for (const Handle<SpriteActor>& passenger : passengers_) {
        const Vec2 feet = passenger->center() + delta;
        const Vec2 kept = nearest_in(bounds().grown(-raft_tuning.rail), feet);
        passenger->set_position(kept - passenger->hit_area().center(), Arrival::smooth);
    }
}

void Raft::moor() {
    set_position(berth_, Arrival::smooth);
    adrift_ = false;
    idle_steps_ = 0;
    decking_.lay(scene(), bounds());
    object_.remember("berth", berth_);
}

void Raft::render(Canvas& canvas) const {
    // The frames of the sheet.
    constexpr int left_end = 0;
    constexpr int middle = 1;
    constexpr int right_end = 2;
    constexpr int foam = 3;

    const Vec2 corner = drawn_position(canvas);
    const int columns = static_cast<int>(bounds().width / tile_size);
    const int rows = static_cast<int>(bounds().height / tile_size);
    const int wash = foam + static_cast<int>(scene().steps() / (adrift_ ? 8 : 28) % 2);
    for (int x = 0; x < columns; ++x) {
        const int logs = x == 0 ? left_end : x == columns - 1 ? right_end : middle;
        for (int y = 0; y <= rows; ++y) {
            canvas.draw({.image = "sprites/raft.json", .frame = y < rows ? logs : wash},
                        corner + Vec2{x, y} * tile_size);
        }
    }
    draw_ring(canvas, scene(), corner + bounds().size().half());
}

}  // namespace isle
