// The Yarn commands that make a conversation a scene.
#include <algorithm>
#include <optional>
#include <utility>

#include "butai/kit/effects.hpp"
#include "butai/kit/elevation.hpp"
#include "butai/kit/follower.hpp"
#include "butai/kit/place.hpp"
#include "butai/kit/set_up.hpp"
#include "butai/kit/villager.hpp"
#include "butai/rpg/dialogue_box.hpp"
#include "butai/rpg/travel.hpp"
#include "kit/people/directions.hpp"
#include "kit/scenes/command_checks.hpp"
#include "kit/scenes/gestures.hpp"
#include "kit/world/words.hpp"
#include "map/map_names.hpp"
#include "rpg/dialogue_placement.hpp"

namespace butai::kit {

namespace {

using detail::Argument;
using detail::check_arguments;
using Word = const std::string&;
using LastWord = const std::optional<std::string>&;

constexpr int camera_steps = 45;
constexpr int scene_fade_steps = 30;

/// What commands have done to a place's view, to be undone when the talk ends.
struct ViewChanges {
    bool camera_away = false;
    bool faded = false;
};

// Null for an object of the map whose actor is not there now. Throws for an unknown name.
Actor* find_actor(const Place& place, Word name) {
    for (Follower& follower : place.all<Follower>()) {
        if (follower.name() == name) return &follower;
    }
    Actor* actor = place.actor_named(name);
    const auto* villager = actor != nullptr ? actor->as<Villager>() : nullptr;
    return villager != nullptr && !villager->present() ? nullptr : actor;
}

// Who is here depends on the hour and the story, so a scene goes on without someone who is not.
Actor* find_performer(const Place& place, Word name) {
    Actor* actor = find_actor(place, name);
    if (actor == nullptr) place.assets().warnings().add("a scene goes on without \"" + name + "\", who is not here");
    return actor;
}

SpriteActor* find_figure(const Place& place, Word name) {
    Actor* actor = find_performer(place, name);
    if (actor != nullptr && actor->as<SpriteActor>() == nullptr) throw Error('"' + name + "\" is nobody who can move");
    return actor != nullptr ? actor->as<SpriteActor>() : nullptr;
}

Vec2 point_named(const Place& place, Word name) {
    const Actor* actor = find_actor(place, name);
    return actor != nullptr ? actor->center() : place.object(name).bounds().center();
}

// With `nowait` the script goes on at once. So it does if no copy of the result is kept.
Resume resume_unless(LastWord last, const Resume& resume) {
    if (!detail::waits(last)) resume();
    return resume;
}

void perform(Place& place, std::unique_ptr<Action> action, const Resume& resume) {
    place.run(act::sequence(std::move(action), act::call(resume)));
}

void add_figure_commands(Vocabulary& words, Game& game) {
    words.command("walk", [&game](const Resume& resume, Word who, Word where, LastWord last) {
        const Place& place = Place::current(game);
        const Actor* target = find_actor(place, where);
        std::vector<detail::Stop> stops = target != nullptr
                                              ? std::vector<detail::Stop>{{{target->center(), elevation_of(*target)}}}
                                              : detail::stops_of(place.object(where));
        SpriteActor* walker = find_figure(place, who);
        if (walker == nullptr || walker == target) return resume();
        walker->run(detail::walk_action, act::sequence(detail::walk_along(std::move(stops), target),
                                                       act::call(resume_unless(last, resume))));
    });
    words.command("face", [&game](Word who, Word whom) {
        const Place& place = Place::current(game);
        SpriteActor* figure = find_figure(place, who);
        if (figure == nullptr) return;
        const std::optional<Vec2> way = detail::direction_named(whom);
        figure->face(way ? *way : point_named(place, whom) - figure->center());
    });
    words.command("hop", [&game](const Resume& resume, Word who, LastWord last) {
        SpriteActor* figure = find_figure(Place::current(game), who);
        if (figure == nullptr) return resume();
        play_sound(*figure, "sounds/hop.wav");
        figure->run(detail::hop_action, detail::hop(resume_unless(last, resume)));
    });
    words.command("emote", [&game](const Resume& resume, Word who, Word feeling, LastWord last) {
        Actor* actor = find_performer(Place::current(game), who);
        if (actor == nullptr) return resume();
        detail::show_emote(*actor, feeling);
        perform(Place::current(game), act::wait(detail::emote_steps), resume_unless(last, resume));
    });
    words.command("wait_all", [&game](const Resume& resume) {
        Place& place = Place::current(game);
        const auto moves = [](const Actor& actor) {
            return actor.running(detail::walk_action) || actor.running(detail::hop_action);
        };
        perform(place, act::wait_until([&place, moves] {
                    return !place.scroller().gliding() && std::ranges::none_of(place.all<SpriteActor>(), moves);
                }),
                resume);
    });
    words.command("heal", [&game] {
        Hero& hero = Place::current(game).hero();
        hero.heal(hero.life().maximum());
    });
    words.command("warp", [&game](Word map, LastWord spot) {
        const Entrance entrance{detail::asset_name_of(game.assets(), detail::find_map(game.assets(), map)),
                                spot.value_or("")};
        if (const std::string lack = detail::missing_spot(game.assets(), entrance); !lack.empty()) throw Error(lack);
        game.service<Travel>().go(entrance);
    });
    check_arguments(words, "walk", {Argument::someone, Argument::place, Argument::nowait});
    check_arguments(words, "face", {Argument::someone, Argument::direction});
    check_arguments(words, "hop", {Argument::someone, Argument::nowait});
    check_arguments(words, "emote", {Argument::someone, Argument::emote, Argument::nowait});
    check_arguments(words, "warp", {Argument::map, Argument::spot});
}

void add_view_commands(Vocabulary& words, Game& game) {
    words.command("camera", [&game](const Resume& resume, Word where, LastWord last) {
        Place& place = Place::current(game);
        const bool away = where != "hero";
        perform(place, away ? act::pan_to(point_named(place, where), camera_steps) : act::pan_back(camera_steps),
                resume_unless(last, resume));
        detail::scene_data<ViewChanges>(place).camera_away = away;
        detail::scene_data<detail::CameraSubject>(place).point =
            away ? std::optional(point_named(place, where)) : std::nullopt;
    });
    words.command("shake", [&game] { Effects::of(Place::current(game)).shake(5, 30); });
    words.command("fade_out", [&game](const Resume& resume) {
        Place& place = Place::current(game);
        if (std::exchange(detail::scene_data<ViewChanges>(place).faded, true)) return resume();
        perform(place, act::fade_scene_out(scene_fade_steps), resume);
    });
    // After a warp the new map has cleared by itself.
    words.command("fade_in", [&game](const Resume& resume) {
        Place& place = Place::current(game);
        if (!std::exchange(detail::scene_data<ViewChanges>(place).faded, false)) return resume();
        perform(place, act::fade_scene_in(scene_fade_steps), resume);
    });
    check_arguments(words, "camera", {Argument::place, Argument::nowait});
}

void add_sound_commands(Vocabulary& words, Game& game) {
    words.command("sound", [&game](Word name) {
        const Name file = detail::sound_file(game.assets(), "sounds", name);
        const bool fanfare = name == "item" || name == "secret" || name == "quest" || name == "save";
        fanfare ? play_fanfare(game.audio(), file) : game.audio().play(file);
    });
    words.command("music", [&game](LastWord name) {
        if (!name) return game.audio().stop_music();
        game.audio().play_music(detail::sound_file(game.assets(), "music", *name), cross_fade);
    });
    check_arguments(words, "sound", {Argument::sound});
    check_arguments(words, "music", {Argument::music});
}

// As actions, so that they come after any that the talk's last commands have only just asked for.
void restore_view(Place& place) {
    const ViewChanges changes = std::exchange(detail::scene_data<ViewChanges>(place), {});
    detail::scene_data<detail::CameraSubject>(place) = {};
    if (changes.camera_away) place.run(act::pan_back(camera_steps));
    if (changes.faded && !place.service<Travel>().under_way()) place.run(act::fade_scene_in(scene_fade_steps));
}

}  // namespace

void add_scene_commands(Game& game) {
    detail::add_kit_words(game, [&game](Vocabulary& words) {
        add_figure_commands(words, game);
        add_view_commands(words, game);
        add_sound_commands(words, game);
    });
    on_each_place(game, "scenes", [](Place& place) { place.on<DialogueEnded>([&place] { restore_view(place); }); });
    detail::add_command_checks(game);
}

}  // namespace butai::kit
