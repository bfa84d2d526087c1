// The scripted player's skills with the anchor.
#include <array>
#include <cmath>

#include "adventurer.hpp"
#include "anchor/anchor.hpp"
#include "cave/torch.hpp"
#include "enemies/enemy.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"
#include "tide/plate.hpp"

namespace isle {

namespace {

constexpr float too_close = 72;  // She runs past an enemy that is further off.
constexpr float hurl_range = 270;

bool is_enemy(const Actor& actor) { return actor.has_tag("enemy") && actor.hittable(); }

}  // namespace

void Adventurer::cross(Names posts) {
    go_to(*posts.begin());
    for (const std::string_view name : std::span(posts).subspan(1)) {
        const Actor& post = actor(name);
        work("pull herself to " + std::string(name), [&] { return distance_to(post) < 40; }, [&] { throw_at(post); });
    }
}

void Adventurer::light(Names torches) {
    for (const std::string_view name : torches) {
        const auto& torch = *actor(name).as<Torch>();
        work("light " + std::string(name), [&] { return torch.lit(); }, [&] { throw_at(torch); });
    }
}

void Adventurer::clear(const std::string& condition) {
    const auto belongs = [&](const Actor& other) {
        if (!is_enemy(other)) return false;
        const Group& group = other.as<Enemy>()->group();
        return group.signal == condition || group.flag == condition || group.signal.starts_with(condition + "_");
    };
    pursue(
        "see to " + condition, [&] { return holds(condition); },
        [&] {
            const Actor* enemy = nearest(belongs);
            if (!defend() && enemy != nullptr) attack(*enemy);
        });
}

void Adventurer::smash(std::string_view name) {
    const Actor& target = actor(name);
    pursue(
        "smash " + std::string(name), [&] { return answer_of(target, {0, -1}) == Answer::none; },
        [&] {
            if (anchor().held() != nullptr ? !evade() : !defend()) pelt(target, "rock");
        });
}

void Adventurer::weigh_down(std::string_view plate, std::string_view rock, std::string_view gate_or_post) {
    const auto& target = *actor(plate).as<Plate>();
    const Actor& load = actor(rock);
    pursue(
        "weigh down " + std::string(plate), [&] { return target.down() || !shut(gate_or_post); },
        [&] {
            if (evade()) return;
            if (anchor().held() == &load) return hurl_at(&target);
            if (!defend() && load.hittable()) throw_at(load);
        });
}

void Adventurer::tug(std::string_view crate, std::string_view plate, std::string_view landmark) {
    const auto& box = *actor(crate).as<SpriteActor>();
    const Vec2 goal = actor(plate).center();
    const Vec2 side = actor(landmark).center() - goal;
    const Vec2 way = (std::abs(side.x) > std::abs(side.y) ? Vec2{side.x, 0} : Vec2{0, side.y}).normalized();
    work(
        "tug " + std::string(crate), [&] { return dot(goal - box.center(), way) < 16 && !box.running("slide"); },
        [&] {
            if (!box.running("slide")) throw_at(box);
        });
}

void Adventurer::lose_a_fight() {
    surrendering_ = true;
    const auto act = [&] {
        const Actor* enemy = nearest(is_enemy);
        if (enemy == nullptr) return;
        // She turns her back, or the anchor in her hand would keep it off.
        in_reach(*enemy, too_close) ? face(hero().center() - enemy->center()) : head_for(*enemy);
    };
    pursue("lose a fight", [] { return false; }, act);
    throw Elsewhere{};
}

// As `pursue`, but she breaks off to defend herself.
void Adventurer::work(const std::string& goal, const std::function<bool()>& done, const std::function<void()>& act) {
    pursue(goal, done, [&] {
        if (!defend()) act();
    });
}

bool Adventurer::in_reach(const Actor& target, float range) {
    // A pointer can press only what is in view.
    if ((tough(target) || points()) && !place_->scroller().view().grown(-4).contains(target.center())) return false;
    return distance_to(target) < range && !wall_between(*place_, hero().center(), target.center(), &target);
}

void Adventurer::throw_at(const Actor& target) {
    if (anchor().held() != nullptr) return hurl_at(nullptr);
    if (!in_reach(target, anchor().tuning.chain - 4)) return head_for(target);
    if (anchor().state() == Anchor::State::standby) aim_at(target);
}

// With no target, it is just to be rid of the load.
void Adventurer::hurl_at(const Actor* target) {
    const Actor* load = anchor().held();
    const bool alive = load != nullptr && load->has_tag("enemy");
    const bool aimed = target != nullptr && in_reach(*target, hurl_range);
    // Keys that whirl a load also walk her in a circle, and so perhaps out of range for a moment.
    const bool begun = device_ == Device::keyboard && load != nullptr && whirled_.get() == load;
    const bool whirls = (alive || begun || (aimed && tough(*target))) && anchor().force() != Force::full;
    whirled_ = whirls ? load : nullptr;
    if (whirls) return whirl();
    if (aimed) return aim_at(*target);
    target != nullptr ? head_for(*target) : press("anchor");
}

// If something else is highlighted she tries a little to each side, then from nearer, and at last takes what she gets.
void Adventurer::aim_at(const Actor& target) {
    if (points()) return press_on(target, "anchor");
    constexpr std::array<float, 5> degrees{0, 12, -12, 23, -23};
    constexpr int tries = degrees.size();
    const Actor* mark = anchor().mark();
    if (mark == &target ||
        (mark != nullptr && is_enemy(*mark) && (anchor().held() != nullptr ? is_enemy(target) : can_hook(*mark))) ||
        aiming_steps_ > 6 * tries) {
        aiming_steps_ = 0;
        face(hero().facing());
        return press("anchor");
    }
    const int attempt = aiming_steps_++;
    if (attempt / tries % 2 == 1) return head_for(target);
    face((target.center() - hero().center()).rotated(math::radians(degrees[attempt % tries])));
}

// Hurls what she holds at `target`, or else gets the load with that tag which is nearest to both.
void Adventurer::pelt(const Actor& target, const Name& ammunition) {
    if (anchor().held() != nullptr) return hurl_at(&target);
    const Actor* best = nullptr;
    const auto cost = [&](const Actor& it) {
        // One behind a wall comes last, however near: there may be no way to it.
        constexpr float detour = 10 * hurl_range;
        const bool walled_off = wall_between(*place_, hero().center(), it.center(), &it) &&
                                wall_between(*place_, it.center(), target.center(), &target);
        return distance_to(it) + 2 * distance(it.center(), target.center()) + (walled_off ? detour : 0);
    };
    for (const Actor& load : place_->all<Actor>(ammunition)) {
        const bool at_hand = load.hittable() && distance(load.center(), target.center()) < 2 * hurl_range;
        if (at_hand && (best == nullptr || cost(load) < cost(*best))) best = &load;
    }
    // With none about, an enemy will do.
    if (best != nullptr) return throw_at(*best);
    const Actor* enemy = nearest([&](const Actor& it) { return is_enemy(it) && in_reach(it, hurl_range); });
    if (enemy != nullptr) return attack(*enemy);
    if (!in_reach(target, anchor().tuning.chain * 0.6F)) head_for(target);
}

const Actor* Adventurer::nearest(const std::function<bool(const Actor&)>& wanted) {
    const Actor* best = nullptr;
    for (const Actor& other : place_->all<SpriteActor>()) {
        if (wanted(other) && (best == nullptr || distance_to(other) < distance_to(*best))) best = &other;
    }
    return best;
}

}  // namespace isle
