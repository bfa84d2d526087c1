#include "world/place.hpp"

#include <algorithm>
#include <butai/kit/barrier.hpp>
#include <butai/rpg/inventory.hpp>
#include <cmath>

#include "anchor/anchor.hpp"
#include "combat/target.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {

// Far enough ahead to show a post above or below her, and slow enough that swinging a load does not rock the view.
constexpr ScrollerTuning camera{.look_ahead = {16, 40}, .pace = {0.5F, 0.5F}};
constexpr float beyond_mark = 44;  // How much shows past the anchor's target.
constexpr float doorway_depth = 70;

}  // namespace

Hero& Place::hero() const { return static_cast<Hero&>(kit::Place::hero()); }

Anchor& Place::anchor() const { return *first<Anchor>(); }

void Place::set_up() {
    scroller().tuning = camera;
    kit::Place::set_up();
    fit_gear();
    open_entrance();
}

// A game that `--map` starts has opened none of the earlier doorways, and she would be walled in.
void Place::open_entrance() {
    if (!entrance().spot.starts_with("from_")) return;
    const Vec2 spot = object(entrance().spot).position();
    for (Barrier& barrier : all<Barrier>()) {
        if (distance(spot, barrier.center()) < doorway_depth) barrier.open_at_once();
    }
}

void Place::fit_gear() {
    const auto& bag = state<Inventory>();
    anchor().set_stowed(!bag.has("anchor"));
    anchor().has_winch = bag.has("winch");
}

void Place::update(Step& step) {
    fit_gear();
    // The chain is longer than half the view is high, so the view leans further toward a target at its end.
    const Actor* mark = anchor().mark();
    const bool laden = anchor().held() != nullptr;
    const float needed = mark != nullptr && !tough(*mark) && !(laden && anchor().charge() > 0)
                             ? std::abs(mark->center().y - hero().center().y) + beyond_mark
                             : 0;
    // In a fight she turns all the time. A view that followed her facing would seem to slide her about.
    const auto fights = [this](const Actor& it) {
        return it.as<Target>() != nullptr && it.as<Target>()->roused() && scroller().view().contains(it.center());
    };
    const Vec2 ahead = std::ranges::any_of(all<Actor>("enemy"), fights) ? Vec2{} : camera.look_ahead;
    scroller().tuning.look_ahead.x = ahead.x;
    scroller().tuning.look_ahead.y = std::max(ahead.y, needed - scroller().view().height / 2);
    kit::Place::update(step);
}

}  // namespace isle
