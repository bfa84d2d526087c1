#include "wood/lurker.hpp"

#include <algorithm>
#include <array>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>

#include "world/place.hpp"

namespace isle {

namespace {
const Name lurker_sheet = "sprites/lurker.json";
constexpr float creep_speed = 1.5F;
constexpr int exposed_steps = 170;
}  // namespace

void Lurker::load(Assets& assets) {
    Slinger::load(assets);
    assets.get<Sheet>(lurker_sheet);
}

const Tiles& Lurker::tiles() { return Place::of(scene()).tiles(); }

void Lurker::update(Step& step) {
    Slinger::update(step);
    const bool covered = covers(tiles().cell_at(center()));
    const bool busy = life().dead() || dazed() || warning() != nullptr || carried().held() || carried().flying();
    if (hidden_ == (covered && !busy)) return;
    hidden_ = !hidden_;
    goal_.reset();
    set_hittable(!hidden_);
    Effects::of(scene()).show("sprites/leaf.json", center() + waist_height);
    if (!covered) daze(exposed_steps);
}

// They come up one at a time.
void Lurker::fight(Hero& hero) {
    if (hidden_) creep();
    const auto shoots = [this](const Lurker& other) { return &other != this && other.winding_up(); };
    if (warning() != nullptr || std::ranges::none_of(scene().all<Lurker>(), shoots)) Slinger::fight(hero);
}

void Lurker::creep() {
    if (!goal_ || !covers(*goal_)) {
        constexpr std::array<Cell, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        const Cell here = tiles().cell_at(center());
        const Cell way = ways.at(static_cast<std::size_t>(scene().random().between(0, 3)));
        goal_ = Cell{here.x + way.x, here.y + way.y};
        return;
    }
    const Vec2 left = tiles().area_of(*goal_).center() - center();
    move_by(left.limited(creep_speed));
    if (left.length() > creep_speed && !blocked()) return;
    goal_.reset();
    play_sound(*this, "sounds/grass_rustle.wav");
}

void Lurker::render(Canvas& canvas) const {
    if (!hidden_) return Slinger::render(canvas);
    const Sprite ears{.image = lurker_sheet, .frame = static_cast<int>(scene().steps() / 8 % 4)};
    canvas.draw(ears,
                drawn_position(canvas) + hit_area().center() + waist_height - measure(canvas.assets(), ears).half());
}

}  // namespace isle
