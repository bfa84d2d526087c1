// What each verb does with the controls.
#include <fmt/format.h>

#include <algorithm>

#include "app/describe.hpp"
#include "butai/map/map_scene.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/text/strings.hpp"
#include "input/field_keys.hpp"
#include "input/input_state.hpp"
#include "playtest/driver.hpp"
#include "ui/menu_neighbors.hpp"

namespace butai::detail::autoplay {

namespace {

// In steps.
constexpr struct {
    int move = 1500;
    int skill = 3600;
    int mash = 90;
    int after_strike = 34;
    int between_blows = 10;
    int most_blows = 14;
    int most_throws = 4;
    int coming_to_rest = 60;
    int politeness = 600;  ///< Before it presses all buttons in a scene that keeps the controls.
    int unowed = 120;      ///< Where no controls are owed.
    int telling = 300;     ///< Of a scene that never ends, in its replay.
} lasting;

void tap_button(Session& session, int action) {
    session.step({.held = bit(action)});
    if (session.game().running()) session.step();
}

// Random input, each part of which is held for a while.
class Masher {
public:
    explicit Masher(Random& random) : random_(random) {}

    // `menu` would pause a scene that has a hero, and offer to quit it.
    void step(Session& session) {
        const Game& game = session.game();
        if (random_.chance(0.06F)) {
            controls_.held &= ~(bit(button::action) - 1);
            controls_.held |= bit(random_.below(button::action));
            if (random_.chance(0.4F)) controls_.held ^= bit(random_.below(button::action));
        }
        for (int i = button::action; i < std::ssize(game.input().actions()); ++i) {
            const bool leaves = i == button::menu || i == button::cancel;
            if (i == button::menu && (session.hero() != nullptr || DialogueBox::in(game.scene()) != nullptr)) continue;
            const bool held = (controls_.held & bit(i)) != 0;
            if (random_.chance(held ? 0.25F : leaves ? 0.003F : 0.04F)) controls_.held ^= bit(i);
        }
        controls_.click.reset();
        if (session.hero() == nullptr && random_.chance(0.03F)) {
            const Vec2 at = random_.inside(Rect{{}, game.view_size()});
            controls_.click = Vec2{std::floor(at.x), std::floor(at.y)};
        }
        session.step(controls_);
    }

private:
    Random& random_;
    Controls controls_;
};

void choose_entry(Session& session, const Handle<const Menu>& menu, int index, Random& random) {
    const auto open = [&] { return session.game().running() && menu && session.menu() == menu.get(); };
    constexpr int spare_presses = 20;
    for (int presses = 0; open() && index < menu->count() && menu->selected() != index; ++presses) {
        if (menu->selected() < 0) return;  // It has only labels.
        const Name way = press_toward(*menu, index);
        if (way.empty() || presses > menu->count() + spare_presses) return;
        tap_button(session, static_cast<int>(InputAccess::state(session.game().input()).names.actions.index(way)));
    }
    if (!open() || index >= menu->count()) return;
    const ui::Widget& widget = menu->widget(index);
    const bool adjustable =
        dynamic_cast<const ui::Slider*>(&widget) != nullptr || dynamic_cast<const ui::Choice*>(&widget) != nullptr;
    tap_button(session, adjustable && random.chance(0.7F) ? button::left + random.below(2) : button::action);
}

std::string choose(Session& session, const Move& move, Random& random) {
    const Menu* menu = session.menu();
    if (menu == nullptr) return {};
    const std::vector<Key> keys = entry_keys(session, *menu);
    const auto index = static_cast<int>(std::ranges::find(keys, move.thing) - keys.begin());
    if (index == menu->count()) return {};
    const std::string words = menu->widget(index).label.in(session.game().service<Strings>()).text;
    choose_entry(session, *menu, index, random);
    return fmt::format("choosing \"{}\"", words);
}

void use(Driver& driver, const Handle<const Actor>& thing) {
    const Player& hero = driver.hero();
    if (!thing->has_handler<Interact>() && driver.gap_to(*thing) == 0 && !hero.is_stopped_by(*thing)) {
        driver.walk_to(hero.center() + driver.random().direction() * 48);  // A door is entered from outside it.
    }
    constexpr int tries = 3;
    constexpr int leaning = 10;
    for (int i = 0; i < tries && thing; ++i) {
        const bool interactive = thing->has_handler<Interact>();
        driver.walk_to(*thing, interactive ? 4 : 0);
        for (int steps = 0; steps < leaning && thing; ++steps) {
            if (interactive && hero.interactable() == thing.get()) {
                driver.tilt({});
                return driver.tap(button::action);
            }
            if (driver.gap_to(*thing) > 2 * arms_length) return;
            driver.tilt(stride_to(hero, thing->center()));
            driver.step();
        }
        if (!interactive) return;
    }
}

void strike_from(Driver& driver, const Handle<const Actor>& thing, int action, float range, int pause) {
    if (thing) driver.walk_to(*thing, range);
    if (!thing) return;
    driver.tap_toward(thing->center(), action);
    driver.step(pause);
}

// From afar or from close by. Each further blow is from nearer.
void strike(Driver& driver, const Handle<const Actor>& thing, int action, int blows) {
    float range = driver.random().chance(0.35F) ? 4 : driver.random().uniform(40, 170);
    for (int i = 0; i < blows && thing && (i == 0 || thing->hittable()); ++i) {
        strike_from(driver, thing, action, range, blows == 1 ? lasting.after_strike : lasting.between_blows);
        range = std::max(4.0F, range / 2);
    }
}

// One of the nearest things of a class, and not always the same. Null if there is none, or the hero has one.
Handle<const Actor> tool_to_fetch(Driver& driver, Key kind) {
    const Player& hero = driver.hero();
    Handle<const Actor> best;
    float least = WalkGrid::endless;
    for (const Roster::Member& member : driver.session().roster().members(hero)) {
        if (member.kind != kind || !member.actor) continue;
        const float away = distance(member.actor->center(), hero.center());
        const bool lies = member.actor->hittable() && hero.is_stopped_by(*member.actor);
        if (!lies && Roster::displaced(member) && away < carrying_distance) return {};
        const float cost = away * driver.random().uniform(0.4F, 1);
        if (!member.actor->hittable() || cost >= least) continue;
        best = member.actor;
        least = cost;
    }
    return best;
}

void pelt(Driver& driver, const Handle<const Actor>& thing, const Move& move) {
    const int most = driver.hero().is_stopped_by(*thing) ? lasting.most_throws : 1;
    for (int throws = 0; throws < most && thing && thing->hittable(); ++throws) {
        for (const float range : {90.0F, 40.0F, 0.0F}) {
            const Handle<const Actor> tool = tool_to_fetch(driver, move.tool);
            if (!tool) break;
            if (range == 0) return;
            strike_from(driver, tool, move.number, range, lasting.after_strike);
        }
        strike_from(driver, thing, move.number, driver.random().uniform(70, 170), lasting.after_strike);
    }
}

void go(Driver& driver, const Move& move) {
    driver.walk_to(move.place);
    driver.tilt(move.way);
    if (move.way != Vec2{}) driver.step(16);
    driver.tilt({});
    // What a game does to the tile ahead, it may do anywhere.
    const int action = driver.random().between(button::action, std::ssize(driver.pilot().game().input().actions()) - 1);
    if (action != button::menu && driver.random().chance(0.5F)) driver.tap(action);
}

std::string label_for(const Player& hero, const Roster::Member& member) {
    if (member.object == 0) return class_of(*member.actor);
    return label_of(static_cast<const MapScene&>(hero.scene()).objects()[member.object - 1]);
}

void act_on_thing(Driver& driver, const Move& move, std::string& deed) {
    const std::vector<Roster::Member> members = driver.session().roster().members(driver.hero());
    const auto member = std::ranges::find(members, move.thing, &Roster::Member::key);
    if (member == members.end() || !member->actor) return;
    const Handle<const Actor>& thing = member->actor;
    const std::string label = label_for(driver.hero(), *member);
    if (move.verb == Verb::use) {
        deed = "going to " + label;
        use(driver, thing);
    } else if (move.verb == Verb::strike || move.verb == Verb::fight) {
        deed = fmt::format("pressing {} at {}", driver.pilot().game().input().actions()[move.number].text(), label);
        strike(driver, thing, move.number, move.verb == Verb::strike ? 1 : lasting.most_blows);
    } else if (move.verb == Verb::pelt) {
        deed = "throwing things at " + label;
        pelt(driver, thing, move);
    } else if (move.verb == Verb::skill) {
        const GuideRules::Skill& skill = driver.session().rules().skills[move.number];
        deed = fmt::format("the move \"{}\" on {}", skill.name, label);
        playtest::Pilot pilot = driver.pilot();
        if (skill.suits(*thing)) skill.play(pilot, *thing);
    } else {
        deed = "pushing " + label;
        constexpr float lengths[] = {32, 32, 64, 96, 640, 640};
        const float length = driver.random().pick(lengths);
        driver.push(*thing, move.verb == Verb::bring ? move.place : thing->center() + move.way * length);
    }
}

void steer(Session& session, const Move& move, Random& random, Reply& reply) {
    if (!session.hero_is_free()) return;
    Driver driver(session, random, move.verb == Verb::skill ? lasting.skill : lasting.move);
    try {
        reply.deed = "walking";
        move.verb == Verb::go ? go(driver, move) : act_on_thing(driver, move, reply.deed);
    } catch (const MoveOver&) {  // NOLINT(bugprone-empty-catch): the move is done.
    }
    reply.walked = driver.walked();
    reply.stuck = driver.stuck();
}

// Plays through whatever keeps the controls from the player.
class Waiter {
public:
    Waiter(Session& session, Random& random, bool answers_menus)
        : session_(session), random_(random), masher_(random), answers_menus_(answers_menus) {}

    // False if the game's patience runs out first.
    bool wait(std::uint32_t goals) {
        const Game& game = session_.game();
        const std::int64_t start = game.steps();
        if (game.running()) session_.step();
        for (int calm = 0, free = 0, offered = 0; game.running() && session_.goals() == goals;) {
            const std::int64_t waited = game.steps() - start;
            const Menu* menu = session_.menu();
            const bool typing = InputAccess::state(session_.game().input()).devices.takes_text();
            const bool offers = menu != nullptr && !typing && !game.input().rebinding();
            free = session_.hero_is_free() ? free + 1 : 0;
            offered = offers ? offered + 1 : 0;
            calm = free > 0 && is_at_rest(*session_.hero()) ? calm + 1 : 0;
            if (calm > 1 || free > lasting.coming_to_rest || (free == 0 && offered > 1 && !answers_menus_)) break;
            if (!session_.owes_control() && waited > lasting.unowed) break;
            if (free == 0 && waited > game.service<playtest::Guide>().patience) return false;
            if (free > 0 || offered == 1) {
                session_.step();
            } else if (offers) {
                answer(*menu);
            } else if (typing && waited % 4 == 0) {
                session_.step({.text = {'A', static_cast<char>(FieldKey::enter)}});
            } else {
                press_on(waited);
            }
        }
        return true;
    }

private:
    static bool is_at_rest(const Player& hero) {
        return hero.hittable() && hero.movement().length() < 0.1F && !hero.scene().in_hit_stop();
    }

    void answer(const Menu& menu) {
        if (menu.count() == 0 || random_.chance(0.3F)) return tap_button(session_, button::cancel);
        const std::int64_t before = session_.game().steps();
        choose_entry(session_, menu, random_.below(menu.count()), random_);
        if (session_.game().steps() == before) session_.step();
    }

    void press_on(std::int64_t waited) {
        const DialogueBox* box = DialogueBox::in(session_.game().scene());
        if (box != nullptr && box->line() != nullptr) {
            const bool presses = box->options().empty() && !session_.game().input().held("action");
            return session_.step({.held = presses ? bit(button::action) : 0});
        }
        if (waited > lasting.politeness) return masher_.step(session_);
        if (session_.hero() != nullptr || waited % 20 != 0) return session_.step();
        session_.step({.held = bit(waited % 60 == 0 && backs_out_ ? button::cancel : button::action)});
    }

    Session& session_;
    Random& random_;
    Masher masher_;
    bool answers_menus_;
    bool backs_out_ = random_.chance(0.7F);
};

std::string lost_control(const Session& session) {
    const Game& game = session.game();
    const int seconds = game.service<playtest::Guide>().patience / steps_per_second;
    if (DialogueBox::in(game.scene()) != nullptr) {
        const Source& line = session.last_line();
        return fmt::format("a conversation has not ended after {} seconds{}", seconds,
                           line.file.empty() ? "" : fmt::format("; its last line was {}:{}", line.file, line.line));
    }
    return fmt::format("the scene \"{}\" has not given the controls back after {} seconds{}", name_of(game.scene()),
                       seconds, session.rules().goals.empty() ? "; if this is the ending, make it a goal" : "");
}

}  // namespace

void make_move(Session& session, const Move& move, Reply& reply) {
    const Game& game = session.game();
    if (!game.running()) return;
    Random random(move.seed);
    const std::int64_t start = game.steps();
    const std::uint32_t goals = session.goals();
    const bool was_free = session.hero_is_free();
    const auto unchanged = [&] { return game.running() && session.hero_is_free() == was_free; };
    if (move.verb == Verb::wait) {
        reply.deed = "waiting";
        while (game.steps() - start < move.number && unchanged()) session.step();
    } else if (move.verb == Verb::press) {
        reply.deed = "pressing " + game.input().actions()[move.number].str();
        tap_button(session, move.number);
    } else if (move.verb == Verb::mash) {
        reply.deed = "pressing buttons at random";
        for (Masher masher(random); game.steps() - start < lasting.mash && unchanged();) masher.step(session);
    } else if (move.verb == Verb::choose) {
        reply.deed = choose(session, move, random);
    } else if (move.verb != Verb::escape) {
        steer(session, move, random, reply);
    }
    const std::int64_t acted = game.steps() - start;
    if (Waiter(session, random, move.verb == Verb::escape).wait(goals)) return;
    reply.telling_steps = acted + lasting.telling;
    throw FaultFound{{FaultKind::no_control, lost_control(session)}};
}

}  // namespace butai::detail::autoplay
