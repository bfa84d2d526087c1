#include "playtest/driver.hpp"

#include <algorithm>

#include "butai/rpg/dialogue_box.hpp"
#include "input/input_state.hpp"
#include "map/elevation.hpp"
#include "rpg/stair_route.hpp"

namespace butai::detail::autoplay {

namespace {

// In pixels and steps.
constexpr struct {
    float dash_chance = 0.85F;
    int most_dash_presses = 12;  ///< A game may ignore them.
    float dash_beyond = 40;
    int longest_daze = 45;  ///< A hero may be held this long, by a blow or a swing, within one move.
    int patience = 10;      ///< Without coming nearer.
    int most_setbacks = 3;
    float at_waypoint = 3;
    float near_waypoint = 16;
    float at_place = 3;
    int last_leg = 30;
    int most_flights = 6;  ///< Of stairs.
    int most_shoves = 5;
    int shove_patience = 30;
} steering;

Vec2 main_axis_of(Vec2 way) {
    return (std::abs(way.x) > std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y}).normalized();
}

}  // namespace

Driver::Driver(Session& session, Random& random, int step_limit)
    : session_(session),
      random_(random),
      hero_(session.hero()),
      start_(hero_->center()),
      goals_(session.goals()),
      steps_left_(step_limit),
      may_dash_(random.chance(steering.dash_chance)) {}

bool Driver::stuck() const { return tilted_steps_ > 2 * steering.patience && !walked_; }

void Driver::run_step() {
    const bool dash = hurrying_ && may_dash_;
    const bool toggle = hero_->controls.dash == Dash::toggle && hero_->dashing() != dash &&
                        (controls_.held & bit(button::dash)) == 0 && dash_presses_++ < steering.most_dash_presses;
    controls_.held &= ~bit(button::dash);
    if (toggle || (dash && hero_->controls.dash == Dash::hold)) controls_.held |= bit(button::dash);
    if (controls_.stick != Vec2{}) ++tilted_steps_;
    session_.step(controls_);
    const bool over = !session_.game().running() || !hero_ || session_.hero() != hero_.get();
    if (over || session_.goals() != goals_ || --steps_left_ <= 0) throw MoveOver{};
    walked_ = walked_ || distance(hero_->center(), start_) > 2;
}

void Driver::step(int count) {
    for (int i = 0; i < count; ++i) {
        run_step();
        for (int dazed = 0; !session_.hero_is_free(); ++dazed) {
            if (dazed == steering.longest_daze || DialogueBox::in(hero_->scene()) != nullptr || session_.menu()) {
                throw MoveOver{};
            }
            const Controls kept = std::exchange(controls_, {});
            run_step();
            controls_.stick = kept.stick;
        }
    }
}

// In coarse notches, so that a replay has few lines.
void Driver::tilt(Vec2 toward) {
    if (!toward.finite()) throw Error("a stick cannot be tilted by what is no number");
    constexpr float notches = 32;
    const Vec2 wanted = toward.limited(1);
    if (wanted != Vec2{} && distance(wanted, controls_.stick) < 2 * wanted.length() / notches) return;
    controls_.stick = Vec2{std::trunc(wanted.x * notches) + 0.0F, std::trunc(wanted.y * notches) + 0.0F} / notches;
}

int Driver::button_named(const Name& action) const {
    return static_cast<int>(InputAccess::state(session_.game().input()).names.actions.index(action));
}

void Driver::tap(int action) {
    controls_.held |= bit(action);
    step();
    controls_.held &= ~bit(action);
    step();
}

void Driver::tap_toward(Vec2 point, int action) {
    tilt((point - hero_->center()).normalized() * 0.4F);
    step();
    controls_.held |= bit(action);
    step();
    controls_ = {};
    step();
}

// To the place that is cheapest to walk to, among those near enough. Each try favors other sides.
std::vector<Vec2> Driver::plan(const Rect& goal, float within) {
    for (int i = 0; i < steering.longest_daze && !hero_->hittable(); ++i) step();
    const Vec2 favored = goal.center() + random_.direction() * 64;
    const auto best_of = [&](const Ground& ground) {
        const auto cost = [&](const Ground::Spot& spot) {
            const float missing = std::max(0.0F, gap_between(ground.box_at(spot.place), goal) - within);
            const float aside = distance(spot.place, goal.size().empty() ? goal.center() : favored);
            return missing * 8 + spot.walked / 2 + aside * (goal.size().empty() ? 4 : 0.4F);
        };
        const Ground::Spot* best = nullptr;
        float least = WalkGrid::endless;
        for (const Ground::Spot& spot : ground.spots()) {
            if (spot.walked / 2 >= least) continue;
            if (const float each = cost(spot); each < least) {
                least = each;
                best = &spot;
            }
        }
        return best;
    };
    // Who stands in the way may yet step aside.
    for (const auto solids : {Roster::Solids::standing, Roster::Solids::lasting}) {
        Ground& ground = session_.flood(session_.roster().obstacles(*hero_, solids));
        const Ground::Spot* best = best_of(ground);
        if (best == nullptr) break;
        const bool near_enough = gap_between(ground.box_at(best->place), goal) <= within + arms_length;
        if (near_enough || solids == Roster::Solids::lasting) return ground.route(*best);
    }
    return {};
}

// False if the hero gets no further.
bool Driver::follow(const std::vector<Vec2>& route, const std::function<bool()>& interrupted) {
    for (const Vec2& waypoint : route) {
        float least = WalkGrid::endless;
        for (int stalled = 0; !interrupted(); step()) {
            const float left = distance(hero_->center(), waypoint);
            stalled = left < least - 0.2F ? 0 : stalled + 1;
            least = std::min(least, left);
            if (left <= steering.at_waypoint || (stalled > 1 && left <= steering.near_waypoint)) break;
            if (stalled > steering.patience) return false;
            hurrying_ = &waypoint != &route.back() || left > steering.dash_beyond;
            tilt(stride_to(*hero_, waypoint));
        }
    }
    return true;
}

bool Driver::approach(const Destination& destination, float within, const std::function<bool()>& arrived) {
    const auto done = [&] { return !destination() || arrived(); };
    for (int setbacks = 0; !done() && setbacks < steering.most_setbacks;) {
        const Rect goal = *destination();
        const auto has_moved = [&] {
            const Vec2 now = destination()->center();
            return distance(now, goal.center()) > 12 + distance(now, hero_->center()) / 4;
        };
        const bool followed = follow(plan(goal, within), [&] { return done() || has_moved(); });
        hurrying_ = false;
        if (done() || has_moved()) continue;
        if (followed) break;
        ++setbacks;
        tilt(main_axis_of(random_.direction()));
        step(6);
    }
    // The last pixels are not on the grid.
    float least = WalkGrid::endless;
    for (int i = 0, stalled = 0; i < steering.last_leg && stalled < 4 && !done(); ++i) {
        const Rect goal = *destination();
        if (gap_between(hero_->bounds(), goal) > within + 2 * arms_length) break;
        const float left = distance(hero_->center(), goal.center());
        stalled = left < least - 0.2F ? 0 : stalled + 1;
        least = std::min(least, left);
        tilt(stride_to(*hero_, goal.center()));
        step();
    }
    tilt({});
    return destination() && arrived();
}

bool Driver::walk_to(Vec2 place) {
    const Rect goal{checked_goal(place), Size{}};
    return approach([&] { return goal; }, 0, [&] { return distance(hero_->center(), place) <= steering.at_place; });
}

bool Driver::walk_to(const Actor& target, float within) {
    const Handle<const Actor> kept = target;
    for (int flights = 0; kept && flights < steering.most_flights; ++flights) {
        const std::optional<Vec2> stairs = StairRoute().next(*hero_, {}, kept.get());
        if (!stairs) break;
        const std::optional<int> elevation = tagged_elevation(*hero_);
        approach([&] { return Rect{*stairs, Size{}}; }, 0, [&] { return tagged_elevation(*hero_) != elevation; });
    }
    return approach([&] { return kept ? std::optional(kept->bounds()) : std::nullopt; }, within,
                    [&] { return gap_to(*kept) <= within + 0.5F; });
}

// False if it did not move.
bool Driver::shove(const Handle<const Actor>& thing, Vec2 way, Vec2 place) {
    const Vec2 from = thing->center();
    const Vec2 along{std::abs(way.x), std::abs(way.y)};
    const Vec2 behind = from - way * (dot(thing->bounds().size().half() + hero_->bounds().size().half(), along) + 3);
    Ground& ground = session_.flood(session_.roster().obstacles(*hero_, Roster::Solids::lasting));
    if (ground.nearest(Rect{behind - way * 4, Size{}}, 2) == nullptr) return false;
    walk_to(behind);
    if (distance(hero_->center(), behind) > arms_length) return false;
    for (int idle = 0; thing && idle < steering.shove_patience; step()) {
        const float left = dot(place - thing->center(), way);
        if (left <= 1 || gap_to(*thing) > 2 * arms_length) break;
        idle = dot(thing->movement(), way) > 0.05F ? 0 : idle + 1;
        const Vec2 aside = way.perpendicular() * dot(thing->center() - hero_->center(), way.perpendicular());
        tilt(way + (aside.length() > 4 ? aside.normalized() / 4 : Vec2{}));
    }
    tilt({});
    step();
    while (thing && thing->movement() != Vec2{}) step();
    return thing && distance(thing->center(), from) > 1;
}

bool Driver::push(const Actor& thing, Vec2 place) {
    const Handle<const Actor> kept = thing;
    constexpr float near_enough = 5;
    bool across = random_.chance(0.5F);
    for (int shoves = 0, failures = 0; kept && shoves < steering.most_shoves && failures < 2; ++shoves) {
        const Vec2 left = checked_goal(place) - kept->center();
        const Vec2 leg = across ? Vec2{left.x, 0} : Vec2{0, left.y};
        failures = leg.length() > near_enough && shove(kept, leg.normalized(), place) ? 0 : failures + 1;
        across = !across;
    }
    return kept && distance(kept->center(), place) <= 2 * near_enough;
}

}  // namespace butai::detail::autoplay

namespace butai::playtest {

const Game& Pilot::game() const { return driver_.session().game(); }
const Player& Pilot::hero() const { return driver_.hero(); }
Random& Pilot::random() { return driver_.random(); }
void Pilot::step(int count) { driver_.step(count); }
void Pilot::tilt(Vec2 toward) { driver_.tilt(toward); }
void Pilot::tap(const Name& action) { driver_.tap(driver_.button_named(action)); }
void Pilot::tap_toward(Vec2 point, const Name& action) { driver_.tap_toward(point, driver_.button_named(action)); }
bool Pilot::walk_to(Vec2 place) { return driver_.walk_to(place); }
bool Pilot::walk_to(const Actor& target, float within) { return driver_.walk_to(target, within); }
bool Pilot::push(const Actor& thing, Vec2 place) { return driver_.push(thing, place); }

}  // namespace butai::playtest
