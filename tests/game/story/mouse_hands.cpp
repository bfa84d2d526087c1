// The hand on a mouse: it clicks things and on-screen buttons, and holds the button down to lead the hero.
#include <algorithm>
#include <butai/kit/effects.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <string>

#include "anchor/anchor.hpp"
#include "combat/target.hpp"
#include "hands.hpp"
#include "hero/hero.hpp"
#include "terrain/terrain.hpp"
#include "world/place.hpp"

namespace isle {

namespace {

constexpr char left_button[] = "mouse:left";

constexpr struct {
    int steps_to_steer = 21;  ///< A press leads her to where it began for so long, and then follows the pointer.
    float lead = 48;          ///< How far ahead of her it is held.
    float long_walk = 110;    ///< For less, she does not go to the button to run.
    float sidestep = 40;      ///< The longest walk that a press begins, if it has no goal.
    float same_way = 0.9F;    ///< A cosine.
    int steps_between_dashes = 45;
} mouse;

class MouseHands : public Hands {
public:
    explicit MouseHands(Rehearsal& play) : Hands(play) {}

    void carry_out(const Intention& intention) override {
        place_ = dynamic_cast<Place*>(&play().scene());
        if (!place_ || DialogueBox::in(*place_) != nullptr) return outside_play(intention);
        const Hero& hero = place_->hero();
        if (!hero.active() || !hero.standing()) return down_ && hero.active() ? hold_at(hero.center()) : lift();
        if (!intention.button.empty()) return press_for(intention);
        if (intention.dodging || wants_other_pace(intention)) return dash(intention);
        if (intention.walks()) return walk(intention);
        if (intention.stick != Vec2{}) return look(intention.stick.normalized());
        hold_at(hero.center());
    }

protected:
    void pick(Menu& menu, int entry) override {
        for (int turns = 0; !menu.area().grown(-12).contains(menu.area_of(entry).center()); ++turns) {
            if (turns > menu.count()) throw Error("the wheel cannot reach entry " + std::to_string(entry));
            play().point_at_screen(menu.area().center());
            play().turn_wheel({0, menu.area_of(entry).y < menu.area().center().y ? -1 : 1});
            play().step();
        }
        click(menu.area_of(entry).center());
    }

private:
    Vec2 on_screen(Vec2 world) const { return world - place_->scroller().view().top_left(); }

    bool can_be_pressed(Vec2 world) const {
        const Vec2 at = on_screen(world);
        const auto covers = [&](const ScreenButton& button) { return button.area.grown(2).contains(at); };
        return Rect{{}, play().game().view_size()}.grown(-2).contains(at) &&
               std::ranges::none_of(play().game().input().screen_buttons(), covers);
    }

    // Whether a press there only walks her: it is on no target, nobody to talk to, and not on her.
    bool is_bare_ground(Vec2 world) const {
        const Hero& hero = place_->hero();
        const auto takes_it = [&](const Actor& it) {
            const Rect feet = it.bounds();
            const float top = std::min(feet.y, it.position().y);
            const Rect figure{feet.x, top, feet.width, feet.bottom() - top};
            if (&it == &hero) return figure.grown(10).contains(world);
            if (it.has_handler<Interact>()) {
                const auto* sprite = it.as<SpriteActor>();
                return (sprite != nullptr ? Rect{it.position(), sprite->size()} : figure).grown(4).contains(world);
            }
            const bool is_target = &it != place_->anchor().held() &&
                                   answer_of(it, (it.center() - hero.center()).normalized()) != Answer::none;
            return is_target && (figure.grown(10).contains(world) || feet.grown(21).contains(world - waist_height));
        };
        return can_be_pressed(world) && std::ranges::none_of(place_->actors_in(Circle{world, 160}), takes_it);
    }

    void lift() {
        if (std::exchange(down_, false)) play().let_go_button(left_button);
        play().step();
    }

    void click(Vec2 screen) {
        if (down_) lift();
        play().point_at_screen(screen);
        play().tap_button(left_button);
        play().step();
    }

    void hold_at(Vec2 world) {
        play().point_at_screen(on_screen(world));
        play().step();
    }

    void put_down(Vec2 world) {
        if (down_) lift();
        if (!place_) return;
        play().point_at_screen(on_screen(world));
        play().hold_button(left_button);
        down_ = true;
        pressed_at_ = place_->steps();
        play().step();
    }

    bool leading() const { return down_ && place_->hero().destination(); }
    bool steering() const { return leading() && place_->steps() - pressed_at_ > mouse.steps_to_steer; }

    void outside_play(const Intention& intention) {
        if (intention.button.empty()) return lift();
        if (intention.button == Name("action")) return click(intention.goal.value_or(play().game().view_size().half()));
        if (intention.button != Name("cancel")) return click_button(intention.button);
        if (down_) lift();
        play().tap_button("mouse:right");
    }

    void click_button(const Name& action) {
        // They are back a step after a conversation or a menu.
        if (play().game().input().screen_buttons().empty()) lift();
        const auto buttons = play().game().input().screen_buttons();
        const auto found = std::ranges::find(buttons, action, &ScreenButton::action);
        if (found != buttons.end()) return click(found->area.center());
        if (!buttons.empty()) throw Error("the pointer has no button for " + action.str());
    }

    // Its middle if that shows, and else any part of it that does.
    std::optional<Vec2> spot_on(const Actor& target) const {
        for (const Vec2 offset : {waist_height, Vec2{}, Vec2{0, 8}, Vec2{0, -20}, Vec2{-14, -8}, Vec2{14, -8}}) {
            if (can_be_pressed(target.center() + offset)) return target.center() + offset;
        }
        return std::nullopt;
    }

    void press_for(const Intention& intention) {
        const Hero& hero = place_->hero();
        const bool talks = intention.button == Name("action");
        if (intention.button == Name("drop")) return click(on_screen(hero.center() + waist_height));
        if (!talks && intention.button != Name("anchor")) return click_button(intention.button);
        Handle<const Actor> target = intention.target;
        if (!target) target = talks ? hero.interactable() : place_->anchor().mark();
        if (const Actor* load = target || talks ? nullptr : place_->anchor().held()) {
            const std::optional<Vec2> ground = tough(*load) ? ground_nearby() : std::nullopt;
            return click(on_screen(ground.value_or(hero.center() + waist_height)));
        }
        if (talks && target && hero.destination() == target->center()) return lift();
        if (down_) lift();
        if (!place_ || !target) return play().step();
        const bool is_flat = talks && target->as<SpriteActor>() == nullptr;
        const std::optional<Vec2> spot = is_flat ? target->center() : spot_on(*target);
        if (spot && can_be_pressed(*spot)) return click(on_screen(*spot));
        walk({.stick = (target->center() - hero.center()).normalized()});
    }

    bool wants_other_pace(const Intention& intention) const {
        const Hero& hero = place_->hero();
        if (hero.dashing() == intention.running || !intention.walks()) return false;
        if (play().game().steps() - dashed_at_ < mouse.steps_between_dashes) return false;
        const bool far = intention.goal && distance(*intention.goal, hero.center()) > mouse.long_walk;
        return !intention.running || (far && place_->anchor().held() == nullptr);
    }

    // A click sets her walking, so that she rolls that way.
    void dash(const Intention& intention) {
        dashed_at_ = play().game().steps();
        const std::optional<Vec2> ahead = intention.stick != Vec2{} ? ground_along(intention) : std::nullopt;
        if (ahead) put_down(*ahead);
        click_button("dash");
    }

    // The furthest bare ground that she can walk straight to, before a held press begins to steer.
    std::optional<Vec2> ground_along(const Intention& intention) const {
        constexpr float pace = 4;
        const Hero& hero = place_->hero();
        float reach = hero.speed() * static_cast<float>(mouse.steps_to_steer);
        reach = std::min(reach, intention.goal ? distance(*intention.goal, hero.center()) + 1 : mouse.sidestep);
        std::optional<Vec2> found;
        for (int paces = 1; static_cast<float>(paces) * pace <= reach; ++paces) {
            const Vec2 way = intention.stick.normalized() * pace * paces;
            if (!hero.fits_at(hero.position() + way) || ground_at(*place_, hero.center() + way) != Ground::firm) break;
            if (is_bare_ground(hero.center() + way)) found = hero.center() + way;
        }
        return found;
    }

    std::optional<Vec2> ground_nearby() const {
        const Vec2 feet = place_->hero().center();
        for (int far = 0; far < 120; far += 6) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                const Vec2 spot = feet + Vec2::from_angle(math::radians(static_cast<float>(degrees))) * far;
                if (is_bare_ground(spot)) return spot;
            }
        }
        return std::nullopt;
    }

    void walk(const Intention& intention) {
        const Hero& hero = place_->hero();
        const Vec2 way = intention.stick;
        if (steering()) return hold_at(hero.center() + way * (way.length() > 0.99F ? mouse.lead : hero.speed()));
        const bool on_course =
            leading() && dot((*hero.destination() - hero.center()).normalized(), way.normalized()) > mouse.same_way;
        std::optional<Vec2> ground = on_course ? std::nullopt : ground_along(intention);
        // A few pixels more are not worth a new press, which would put off the steering.
        if (leading() && ground && distance(*ground, hero.center()) < 16) ground.reset();
        if (!ground && !leading()) ground = ground_nearby();
        ground ? put_down(*ground) : hold_at(hero.center() + way * mouse.lead);
    }

    // A load and the Winch follow the pointer. She herself turns only by a small step.
    void look(Vec2 way) {
        const Hero& hero = place_->hero();
        if (place_->anchor().held() == nullptr && place_->anchor().state() != Anchor::State::winch) {
            return hold_at(hero.center() + (steering() && dot(hero.facing(), way) < mouse.same_way ? way : Vec2{}));
        }
        down_ ? lift() : hold_at(hero.center() + waist_height + way * mouse.lead);
    }

    Handle<Place> place_;
    bool down_ = false;
    std::int64_t pressed_at_ = 0;  // In the place's steps.
    std::int64_t dashed_at_ = 0;   // In the game's.
};

}  // namespace

std::unique_ptr<Hands> hands_on_the_mouse(Rehearsal& play) { return std::make_unique<MouseHands>(play); }

}  // namespace isle
