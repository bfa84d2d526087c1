#include "things/post.hpp"

#include <algorithm>
#include <butai/graphics/canvas.hpp>
#include <butai/kit/effects.hpp>
#include <butai/kit/notices.hpp>
#include <butai/kit/wiring.hpp>

#include "world/place.hpp"

namespace isle {

namespace {
constexpr struct {
    float noticed_within = 260;
    float mark_spacing = 20;
    Vec2 marks{0, -34};
} post_tuning;
}  // namespace

Post::Post(Vec2 foot) : Fixture(foot, "sprites/post.json", "glint", {18, 12}) {}

Post::Post(const MapObject& object) : Post(object.position()) {
    const std::string when = object.get("when", "");
    if (when.empty()) return;
    on<Spawned>([this, object, when] {
        if (object.recall("up", false)) return;
        waiting_.emplace(Waiting{object, Condition(when)});
        Wiring::of(scene()).connect(*this, waiting_->when);
        for (const MapObject& other : Place::of(scene()).objects()) {
            if (other.class_name().empty()) continue;
            const Group group = Group::of(other);
            const auto gives = [&](const Condition::Term& it) {
                return it.name == group.flag || it.name == group.signal;
            };
            if (std::ranges::any_of(waiting_->when.terms(), gives)) waiting_->causes.push_back(other);
        }
        show("sunk");
    });
}

void Post::update(Step& step) {
    Fixture::update(step);
    if (sunk() && Switches::of(scene()).holds(waiting_->when)) rise();
    if (guards() > 0) explain();
}

int Post::guards() const {
    if (!sunk()) return 0;
    const auto stands = [](const MapObject& it) { return it.actor() != nullptr && it.actor()->has_tag("enemy"); };
    return static_cast<int>(std::ranges::count_if(waiting_->causes, stands));
}

void Post::explain() {
    if (waiting_->explained || !scene().scroller().view().contains(center())) return;
    if (distance(Place::of(scene()).hero().center(), center()) > post_tuning.noticed_within) return;
    Notices& notices = Notices::of(scene());
    if (!notices.thought().empty()) return;
    waiting_->explained = true;
    notices.think("post.guarded", [post = Handle<Post>(*this)] {
        return post && post->sunk() && post->scene().scroller().view().contains(post->center());
    });
}

void Post::render(Canvas& canvas) const {
    Fixture::render(canvas);
    const int count = guards();
    const Sprite skull{.image = "sprites/guard_mark.json"};
    for (int i = 0; i < count; ++i) {
        const Vec2 aside{static_cast<float>(2 * i + 1 - count) * post_tuning.mark_spacing / 2,
                         static_cast<float>((scene().steps() / 16 + i) % 2 * 2)};
        canvas.draw(skull, center() + post_tuning.marks + aside - measure(canvas.assets(), skull).half());
    }
}

void Post::rise() {
    if (!sunk()) return;
    waiting_->object.remember("up", true);
    waiting_.reset();
    Wiring::of(scene()).when_seen(*this, [this] {
        show("rising", "glint");
        Effects::of(scene()).show("sprites/dust_puff.json", center());
        scene().audio().play("sounds/gate.wav");  // From anywhere, as a gate's is.
    });
    Wiring::of(scene()).disconnect(*this);
}

}  // namespace isle
