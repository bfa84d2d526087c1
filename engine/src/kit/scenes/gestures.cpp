#include "kit/scenes/gestures.hpp"

#include <algorithm>

#include "butai/graphics/animator.hpp"
#include "butai/graphics/canvas.hpp"
#include "butai/kit/elevation.hpp"
#include "butai/kit/villager.hpp"
#include "butai/rpg/player.hpp"
#include "kit/people/wayfinder.hpp"
#include "ui/drawing.hpp"

namespace butai::detail {

namespace {

constexpr struct {
    int steps_to_squeeze = 20;
    int steps_to_give_up = 90;
    int longest_walk = 3600;  ///< After someone who keeps moving away.
    int hop_steps = 20;
    float hop_pixels = 14;
} gesture;

class WalkAlong final : public Action {
public:
    WalkAlong(std::vector<Stop> stops, const Actor* target) : stops_(std::move(stops)), target_(target) {}

    Progress start(const Cue& cue) override {
        if (auto* player = cue.actor().as<Player>()) hold_ = player->hold();
        return Progress::running;
    }

    Progress advance(const Cue& cue) override {
        auto& walker = *cue.actor().as<SpriteActor>();
        for (; next_ < stops_.size() && ++steps_ <= gesture.longest_walk; ++next_) {
            const Actor* target = next_ + 1 == stops_.size() ? target_.get() : nullptr;
            const Footing goal =
                target != nullptr ? Footing{target->center(), kit::elevation_of(*target)} : stops_[next_].footing;
            if (!is_beside(walker, target) && !way_.walk(walker, goal, target) &&
                way_.stalled() < gesture.steps_to_give_up) {
                auto* villager = walker.as<kit::Villager>();
                if (villager != nullptr && way_.stalled() >= gesture.steps_to_squeeze) villager->squeeze_past();
                return Progress::running;
            }
            walker.face(target != nullptr ? goal.at - walker.center() : stops_[next_].facing.value_or(Vec2{}));
            way_ = {};
        }
        hold_.release();
        return Progress::done;
    }

private:
    // Also of one whom it could walk through.
    static bool is_beside(const Actor& walker, const Actor* target) {
        if (target == nullptr || target->as<SpriteActor>() == nullptr || !kit::same_elevation(walker, *target))
            return false;
        return std::ranges::any_of(walker.scene().actors_in(walker.bounds().grown(6)),
                                   [&](const Actor& other) { return &other == target; });
    }

    std::vector<Stop> stops_;
    Handle<const Actor> target_;
    Wayfinder way_;
    Player::Hold hold_;
    std::size_t next_ = 0;
    int steps_ = 0;
};

class Hop final : public Action {
public:
    explicit Hop(std::function<void()> landed) : landed_(std::move(landed)) {}

    Progress advance(const Cue& /*cue*/) override {
        if (++steps_ < gesture.hop_steps) return Progress::running;
        landed_();
        return Progress::done;
    }
    float height() const {
        const float share = static_cast<float>(steps_) / static_cast<float>(gesture.hop_steps);
        return 4 * gesture.hop_pixels * share * (1 - share);
    }

private:
    std::function<void()> landed_;
    int steps_ = 0;
};

class EmoteBubble final : public Actor {
public:
    EmoteBubble(Actor& owner, const Name& tag) : owner_(owner) {
        animator_.play(owner.scene().assets().get<Sheet>(emote_sheet), tag);
        sprite_.frame = animator_.frame();
        set_layer(interface_layer - 1);
    }

    bool is_over(const Actor& actor) const { return owner_.get() == &actor; }

    void update(Step& /*step*/) override {
        animator_.step();
        sprite_.frame = animator_.frame();
        if (!owner_ || ++steps_ > emote_steps) release();
    }

    void render(Canvas& canvas) const override {
        constexpr int rise_steps = 6;
        constexpr float headroom = 8;  // For a hat, or a pose that is taller than the body.
        if (!owner_) return;
        const Size size = measure(canvas.assets(), sprite_);
        const Rect area = owner_->hit_area().bounds();
        const float top = std::min(area.y, 0.0F) - headroom - hop_height(*owner_) +
                          static_cast<float>(std::max(rise_steps - steps_, 0));
        canvas.set_pass(Pass::unlit);
        canvas.draw(sprite_,
                    owner_->drawn_position(canvas) + Vec2{area.center().x - size.width / 2, top - size.height});
    }

private:
    Handle<Actor> owner_;
    Sprite sprite_{.image = emote_sheet};
    Animator animator_;
    int steps_ = 0;
};

}  // namespace

std::unique_ptr<Action> walk_along(std::vector<Stop> stops, const Actor* target) {
    return std::make_unique<WalkAlong>(std::move(stops), target);
}

std::unique_ptr<Action> hop(std::function<void()> landed) { return std::make_unique<Hop>(std::move(landed)); }

float hop_height(const Actor& actor) {
    static const Name key = hop_action;
    const auto* hopping = dynamic_cast<const Hop*>(actor.find_action(key));
    return hopping != nullptr ? hopping->height() : 0;
}

void show_emote(Actor& actor, const Name& tag) {
    for (EmoteBubble& bubble : actor.scene().all<EmoteBubble>()) {
        if (bubble.is_over(actor)) bubble.release();
    }
    actor.scene().spawn<EmoteBubble>(actor, tag);
}

}  // namespace butai::detail
