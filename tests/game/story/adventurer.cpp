// What the scripted player does whatever its goal: stepping, reading, eating, and working menus.
#include "adventurer.hpp"

#include <algorithm>
#include <butai/core/files.hpp>
#include <butai/kit/content.hpp>
#include <butai/kit/journey.hpp>
#include <butai/kit/shop_screen.hpp>
#include <butai/rpg/inventory.hpp>
#include <butai/rpg/travel.hpp>
#include <butai/save/saves.hpp>
#include <butai/text/strings.hpp>
#include <butai/ui/menu.hpp>
#include <sstream>

#include "anchor/anchor.hpp"
#include "hero/hero.hpp"
#include "isle.hpp"
#include "support/places.hpp"
#include "things/post.hpp"

namespace isle {

namespace {

constexpr int patience = 3 * 60 * steps_per_second;  // For one goal.

}  // namespace

Adventurer::Adventurer(GameOptions options, RehearsalOptions how, Device device)
    : options_(std::move(options)),
      how_(std::move(how)),
      device_(device),
      play_(std::in_place, options_, set_up, how_),
      hands_(Hands::on(device, *play_)) {}

std::string Adventurer::whereabouts() {
    Scene& scene = *game().scenes().front();
    const auto* place = dynamic_cast<const Place*>(&scene);
    return place != nullptr ? files::stem_of(place->entrance().map) : scene.name();
}

int Adventurer::count(std::string_view item) { return game().state<Inventory>().count(item); }

bool Adventurer::holds(const std::string& condition) { return place_->switches().holds(Condition(condition)); }

bool Adventurer::shut(std::string_view name) {
    const Post* post = actor(name).as<Post>();
    return post != nullptr ? post->sunk() : actor(name).hittable();
}

Actor& Adventurer::actor(std::string_view name) {
    Actor* found = place_->actor_named(name);
    if (found == nullptr) fail("there is no " + std::string(name));
    return *found;
}

float Adventurer::distance_to(const Actor& other) { return distance(hero().center(), other.center()); }

void Adventurer::begin_new_game() {
    choose("butai.title.new_game");
    come_to();
}

void Adventurer::come_to() {
    surrendering_ = false;
    for (int steps = 0; whereabouts() != "credits"; ++steps) {
        if (steps > patience) fail("she comes to no place");
        place_ = dynamic_cast<Place*>(&game().scene());
        if (place_) break;
        if (const DialogueBox* box = DialogueBox::in(game().scene())) answer(*box);
        step();
    }
    path_.reset();
}

std::vector<ItemStack> Adventurer::save_quit_and_continue() {
    regain_control();
    step();
    press("menu");
    step();
    const bool taken = game().service<Saves>().slot("1").loadable();
    choose("butai.save");
    std::vector<ItemStack> bag = game().state<Inventory>().all();
    hands_->choose(0);
    if (taken) choose("butai.yes");
    press("cancel");
    step();
    choose("butai.pause.quit");
    choose("butai.yes");
    choose("butai.title.quit");
    play_->finish();

    play_.emplace(options_, set_up, how_);
    hands_ = Hands::on(device_, *play_);
    passing_until_ = -1;
    choose("butai.title.continue");
    come_to();
    return bag;
}

void Adventurer::wait_to_be_taken() {
    pursue("be taken elsewhere", [] { return false; }, [] {});
    throw Elsewhere{};
}

// `act` sets the stick and the button for one step.
void Adventurer::pursue(const std::string& goal, const std::function<bool()>& done, const std::function<void()>& act) {
    for (int steps = 0;; ++steps) {
        regain_control();
        if (done()) {
            if (steps > 0 && on_reaching) on_reaching(goal);
            return;
        }
        if (steps > patience) fail("she cannot " + goal);
        act();
        eat_if_hurt();
        step();
    }
}

void Adventurer::regain_control() {
    for (int steps = 0; steps < patience; ++steps) {
        if (!place_) throw Elsewhere{};
        if (game().scene().name() == "defeat") {
            ++defeats_;
            throw Elsewhere{};
        }
        const DialogueBox* box = DialogueBox::in(*place_);
        if (game().scene().name() == "pier") {
            play_pier_game();
        } else if (dynamic_cast<ShopScreen*>(&game().scene()) != nullptr || game().scene().name() == "forge" ||
                   game().scene().name() == "treasures") {
            running_ = false;  // A gamepad has one button for both.
            press("cancel");
        } else if (box != nullptr) {
            answer(*box);
        } else if (hero().active() && hero().standing() && !game().service<Travel>().under_way()) {
            return;
        }
        step();
    }
    fail("the controls are never given back");
}

// It hurries every line, as fast as a button can be pressed.
void Adventurer::answer(const DialogueBox& box) {
    const std::span<const DialogueOption> options = box.options();
    if (options.empty()) {
        if (box.line() != nullptr) press("action");
    } else if (!box.menu()->active()) {
        return;
    } else if (answers_.empty()) {
        hands_->choose(static_cast<int>(std::ranges::find_if(options, &DialogueOption::available) - options.begin()));
    } else {
        hands_->choose(answers_.front());
        answers_.pop_front();
    }
}

void Adventurer::eat_if_hurt() {
    if (hero().life().value() > hungry_at_ || !button_.empty() || !last_button_.empty()) return;
    for (const char* food : {"grilled_fish", "tonic"}) {
        if (count(food) == 0) continue;
        if (game().state<Gear>().in_hand == food) {
            ++meals_;
            return press("item");
        }
        hands_->press("menu");
        choose("butai.bag");
        hands_->choose(item_name(game(), items_of(game()).at(food)));
        hands_->press("cancel");
        return choose("butai.resume");
    }
}

void Adventurer::choose(std::string_view key) {
    hands_->choose(Phrase(std::string(key)).in(game().service<Strings>()).text);
}

// A button must be up for a step before it can be pressed again.
void Adventurer::press(const Name& action) {
    if (action != last_button_) button_ = action;
}

void Adventurer::press_on(const Actor& target, const Name& action) {
    target_ = target;
    press(action);
}

void Adventurer::step() {
    if (reactions.late > 0) react_late();
    const bool works_a_button = !button_.empty() || !last_button_.empty();
    const bool steers = stick_ != Vec2{};
    const Vec2 before = place_ ? hero().position() : Vec2{};
    last_button_ = std::exchange(button_, {});
    hands_->carry_out({.stick = std::exchange(stick_, {}),
                       .goal = std::exchange(goal_, {}),
                       .button = last_button_,
                       .target = std::exchange(target_, {}),
                       .running = running_,
                       .dodging = std::exchange(dodging_, false)});
    const bool winds = place_ && place_->first<Anchor>() != nullptr && anchor().winch_pace() > 1;
    const bool walked = steers && (game().scene().name() == "pier" || winds || (place_ && hero().position() != before));
    if (DialogueBox::in(game().scene()) != nullptr) {
        ++watched_steps_;
    } else if (!works_a_button && !walked) {
        ++idle_steps_;
    }
    if (on_step) on_step();
}

void Adventurer::fail(const std::string& what) {
    const std::string picture = butai::test::build_path("stuck-" + std::to_string(options_.seed) + ".png");
    play_->picture().write(picture);
    std::ostringstream message;
    message << whereabouts() << ", step " << game().steps() << ": " << what;
    if (place_) message << "; she is at " << hero().center();
    throw Error(message.str() + "; see " + picture);
}

}  // namespace isle
