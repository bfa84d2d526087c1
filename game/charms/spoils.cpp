#include "charms/spoils.hpp"

#include <algorithm>
#include <butai/dialogue/variables.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/drop.hpp>
#include <butai/kit/find.hpp>
#include <butai/kit/lettering.hpp>
#include <butai/kit/switches.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/scene/scene.hpp>
#include <utility>

#include "enemies/enemy.hpp"
#include "growth/build.hpp"
#include "growth/rank.hpp"

namespace isle {

namespace {
constexpr struct {
    int most_salt = 4;  ///< For an enemy. Below that, it gives its life.
    int find_salt = 4;
    int streak_steps = 30;
    int full_hurl_steps = 50;
    float fight_range = 220;
    int gather_steps = 150;
    float gather_range = 420;
    float gather_speed = 5;
    int number_steps = 44;
    int big_number = 4;
    int grain_scatter_steps = 16;
    float grain_speed = 8;
    Color gold = Color::hex(0xFFE878);
    Color grain = Color::hex(0xC4F3E8);
    Color grain_rim = Color::hex(0x2B78B8);
} spoils;

std::ptrdiff_t flags_raised(const Scene& scene) {
    return std::ranges::count_if(scene.state<Variables>().all(),
                                 [](const auto& it) { return it.second == Value(true); });
}
}  // namespace

Spoils::Spoils(Hero& hero) : hero_(hero), flags_known_(flags_raised(hero.scene())) {
    set_layer(2);
    listen<ItemFound>(hero.scene(), [this] { found_ = true; });
    listen<Hurled>(hero.scene(), [this](const Hurled& hurled) {
        full_hurl_.start(hurled.force == Force::full ? spoils.full_hurl_steps : 0);
    });
    // Only progress that sets a new flag counts, or she could earn by turning a wheel to and fro.
    listen<Progressed>(hero.scene(), [this] {
        const std::ptrdiff_t flags = flags_raised(scene());
        found_ = found_ || flags > flags_known_;
        flags_known_ = std::max(flags_known_, flags);
    });
}

void Spoils::update(Step& /*step*/) {
    streak_.step();
    full_hurl_.step();
    if (std::exchange(found_, false) && scene().state<Inventory>().has("anchor"))
        earn(spoils.find_salt, hero_.center() + 4 * waist_height);
    watch_enemies();
    move_grains();
    for (Number& number : numbers_) ++number.age;
    std::erase_if(numbers_, [](const Number& it) { return it.age >= spoils.number_steps; });
    if (!fighting_ && hero_.active() && !gathering_.ready()) gather_drops();
}

void Spoils::watch_enemies() {
    for (Watched& it : watched_) {
        if (!it.enemy) continue;
        const int lost = std::exchange(it.life, it.enemy->life().value()) - it.enemy->life().value();
        if (lost > 0) numbers_.push_back({lost, it.enemy->center()});
        if (it.life == 0) count_defeat(*it.enemy);
    }
    watched_.clear();
    const Rect view = scene().scroller().view();
    fighting_ = std::ranges::any_of(scene().all("boss"), [&](const Actor& it) { return view.contains(it.center()); });
    for (Enemy& enemy : scene().all<Enemy>("enemy")) {
        if (!enemy.life().dead()) watched_.push_back({enemy, enemy.life().value()});
        if (view.contains(enemy.center()) && distance(enemy.center(), hero_.center()) < spoils.fight_range)
            fighting_ = true;
    }
}

void Spoils::count_defeat(const Enemy& enemy) {
    earn(std::min(enemy.life().maximum(), spoils.most_salt) * (streak_.ready() ? 1 : 2), enemy.center());
    at_a_stroke_ = streak_.ready() ? 1 : at_a_stroke_ + 1;
    scene().emit(Downed{enemy.center(), at_a_stroke_, !full_hurl_.ready()});
    streak_.start(spoils.streak_steps);
    gathering_.start(spoils.gather_steps);
}

void Spoils::earn(int salt, Vec2 from) {
    if (Build::of(scene().services()).has_pair("beachcomber")) salt *= 2;
    scene().audio().play("sounds/salt.wav", {.volume = 0.6F, .max_copies = 1});
    earn_salt(scene().services(), salt);
    for (int grain = 0; grain < salt; ++grain)
        grains_.push_back({from + waist_height, Vec2::from_angle(2.4F * static_cast<float>(grain) - 1) * 3.5F});
}

// The grains are only for show: the salt is hers already.
void Spoils::move_grains() {
    const Vec2 goal = hero_.center() + waist_height;
    for (Grain& grain : grains_) {
        const bool homing = ++grain.age > spoils.grain_scatter_steps;
        grain.velocity = homing ? (goal - grain.at).limited(spoils.grain_speed) : grain.velocity * 0.88F;
        grain.at += grain.velocity;
    }
    std::erase_if(grains_,
                  [&](const Grain& it) { return it.age > spoils.grain_scatter_steps && distance(it.at, goal) < 4; });
}

void Spoils::gather_drops() {
    gathering_.step();
    for (Drop& drop : scene().all<Drop>("drop")) {
        const Vec2 way = hero_.center() - drop.center();
        if (way.length() < spoils.gather_range)
            drop.set_position(drop.position() + way.limited(spoils.gather_speed), Arrival::smooth);
    }
}

void Spoils::render(Canvas& canvas) const {
    canvas.set_pass(Pass::unlit);
    for (const Grain& grain : grains_) {
        canvas.line(grain.at - grain.velocity * 1.5F, grain.at, spoils.grain.faded(0.5F), 2);
        canvas.fill(Rect{grain.at - Vec2{3, 3}, Size{6, 6}}, spoils.grain_rim);
        canvas.fill(Rect{grain.at - Vec2{2, 2}, Size{4, 4}}, grain.age / 3 % 2 == 0 ? colors::white : spoils.grain);
    }
    for (const Number& number : numbers_) {
        const bool big = number.value >= spoils.big_number;
        TextStyle style = caption_style(scene().services(), big ? 2 : 1);
        style.color = number.value > 1 ? spoils.gold : colors::white;
        const float to_rise = std::max(0.0F, 1 - static_cast<float>(number.age) / 14);
        canvas.text(std::to_string(number.value), number.at - Vec2{0, (big ? 72 : 58) - 22 * to_rise * to_rise}, style);
    }
}

}  // namespace isle
