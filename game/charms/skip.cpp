#include "charms/skip.hpp"

#include <algorithm>
#include <butai/scene/scene.hpp>
#include <iterator>

#include "charms/charms.hpp"
#include "enemies/enemy.hpp"
#include "hero/hero.hpp"

namespace isle {

namespace {
constexpr struct {
    int most_skips = 2;
    int carillon_skips = 5;
    float reach = 180;
    float speed = 11;
} skipping;
}  // namespace

SkipCharm::SkipCharm(Hero& hero) : hero_(hero) {
    listen<Hurled>(hero.scene(), [this] {
        if (!skipping_) struck_.clear();
    });
    listen<LoadHit>(hero.scene(), [this](const LoadHit& hit) {
        // A load that is aimed at something else only bowls through.
        const bool on_its_way = hit.load.aim() != nullptr && hit.load.aim() != &hit.victim;
        const bool hurt_one =
            hit.blow.kind == Blow::Kind::hurl && hit.outcome == Outcome::landed && hit.victim.as<Enemy>() != nullptr;
        if (hurt_one && !on_its_way && (wears(hero_, "skip_charm") || has_pair(hero_, "carillon"))) skip_on(hit);
    });
}

void SkipCharm::skip_on(const LoadHit& hit) {
    struck_.emplace_back(hit.victim);
    const int most = has_pair(hero_, "carillon") ? skipping.carillon_skips : skipping.most_skips;
    Actor* next = std::ssize(struck_) <= most ? next_after(hit.load) : nullptr;
    if (next == nullptr) return;
    const Vec2 from = hit.load.owner().center();
    const Vec2 way = next->center() - from;
    skipping_ = true;
    hit.load.hurl(way.normalized() * skipping.speed, from, static_cast<int>(way.length() / skipping.speed) + 2, next,
                  hit.load.force());
    skipping_ = false;
    scene().audio().play("sounds/stone_bounce.wav",
                         {.at = from, .pitch = 1.2F + 0.3F * static_cast<float>(struck_.size())});
    show_token(hero_, "skip_charm");
}

Actor* SkipCharm::next_after(const Load& load) const {
    const Vec2 from = load.owner().center();
    Actor* best = nullptr;
    for (Actor& other : hero_.scene().actors_in(Circle{from, skipping.reach})) {
        const bool struck = std::ranges::any_of(struck_, [&](const Handle<Actor>& it) { return it.get() == &other; });
        if (struck || !other.has_tag("enemy") || answer_of(other, (other.center() - from).normalized()) == Answer::none)
            continue;
        if (!scene().scroller().view().contains(other.center()) || wall_between(scene(), from, other.center()))
            continue;
        if (best == nullptr || distance(from, other.center()) < distance(from, best->center())) best = &other;
    }
    return best;
}

}  // namespace isle
