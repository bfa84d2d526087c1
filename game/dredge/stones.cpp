#include "dredge/stones.hpp"

#include <algorithm>
#include <butai/core/assets.hpp>
#include <butai/graphics/canvas.hpp>
#include <butai/graphics/sheet.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/objects.hpp>
#include <limits>

#include "world/place.hpp"

namespace isle {

namespace {
const Name stone_sheet = "sprites/stepping_stone.json";

constexpr struct {
    int apart = 8;  ///< Steps from one stone's rising to the next's.
    int steps_a_frame = 4;
    int last_frame = 3;
} stones;
}  // namespace

Stones::Stones(const MapObject& object)
    : Actor(object.position(), object.hit_area(), {"water"}),
      when_(Condition::of(object, "when")),
      flag_(text_of(object, "flag")) {
    on<Spawned>([this, object] {
        const Tiles& tiles = Place::of(scene()).tiles();
        const Rect area = bounds().grown(-1);
        const Cell first = tiles.cell_at(area.top_left());
        const Cell last = tiles.cell_at(area.top_left() + Vec2{area.width, area.height});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (!tiles.flag({x, y}, "floor"))
                    object.fail("each cell under Stones needs a tile that is a \"floor\"");
                stones_.push_back(tiles.area_of({x, y}).center());
            }
        }
        const Switches& switches = Switches::of(scene());
        if (!switches.holds(when_) && (flag_.empty() || !switches.holds(Condition(flag_)))) return;
        risen_steps_ = steps_to_rise();
        set_hittable(false);
    });
}

void Stones::load(Assets& assets) { assets.get<Sheet>(stone_sheet); }

int Stones::steps_to_rise() const {
    return static_cast<int>(stones_.size()) * stones.apart + stones.last_frame * stones.steps_a_frame;
}

void Stones::update(Step& /*step*/) {
    if (!hittable() || (risen_steps_ == 0 && !Switches::of(scene()).holds(when_))) return;
    if (risen_steps_ == 0) {
        Switches::of(scene()).raise(flag_);
        const Vec2 hero = Place::of(scene()).hero().center();
        std::ranges::stable_sort(stones_, {}, [&](Vec2 stone) { return distance(stone, hero); });
    }
    const auto next = static_cast<std::size_t>(risen_steps_ / stones.apart);
    if (risen_steps_ % stones.apart == 0 && next < stones_.size()) {
        Effects::of(scene()).show("sprites/splash.json", stones_[next] + waist_height);
        scene().audio().play("sounds/stone_rise.wav");  // From anywhere, as a gate's is.
    }
    if (++risen_steps_ == steps_to_rise()) set_hittable(false);
}

void Stones::render(Canvas& canvas) const {
    canvas.set_depth({-1, std::numeric_limits<float>::lowest()});
    int age = risen_steps_;
    for (const Vec2 stone : stones_) {
        if (age <= 0) return;
        const Sprite sprite{.image = stone_sheet, .frame = std::min(age / stones.steps_a_frame, stones.last_frame)};
        canvas.draw(sprite, stone - measure(canvas.assets(), sprite).half());
        age -= stones.apart;
    }
}

}  // namespace isle
