#include <butai/app/game.hpp>
#include <butai/dialogue/vocabulary.hpp>
#include <butai/kit/classes.hpp>
#include <butai/kit/find.hpp>
#include <butai/kit/place.hpp>
#include <butai/rpg/dialogue_box.hpp>
#include <butai/scene/act.hpp>
#include <optional>
#include <string>

#include "scenes/handover.hpp"
#include "scenes/islander.hpp"
#include "scenes/letterbox.hpp"
#include "subjects.hpp"

namespace isle {

namespace {

using Word = const std::string&;

Actor& performer(Game& game, Word name) {
    Actor* actor = kit::Place::current(game).actor_named(name);
    if (actor == nullptr) throw Error('"' + name + "\" is not here");
    return *actor;
}

bool is_skipping(const Scene& scene) {
    const DialogueBox* box = DialogueBox::in(scene);
    return box != nullptr && box->skipping();
}

void add_film_words(Vocabulary& words, Game& game) {
    words.command("letterbox", [&game] { Letterbox::of(kit::Place::current(game)); });
    words.command("caption", [&game](const std::optional<std::string>& key) {
        Letterbox::of(kit::Place::current(game)).set_caption(key.value_or(""));
    });
    // A skip runs every command at its own pace, so a long scene asks this and jumps to its end,
    words.function("skipping", [&game] { return is_skipping(kit::Place::current(game)); });
    // and waits by this, which a skip cuts short.
    words.command("linger", [&game](const Resume& resume, double seconds) {
        kit::Place& place = kit::Place::current(game);
        const double until = static_cast<double>(place.steps()) + seconds * steps_per_second;
        const auto over = [&place, until] { return static_cast<double>(place.steps()) >= until || is_skipping(place); };
        place.run(act::sequence(act::wait_until(over), act::call(resume)));
    });
}

void add_acting_words(Vocabulary& words, Game& game) {
    words.command("hand", [&game](const Resume& resume, Word giver, Word taker, Word item) {
        kit::Place::current(game).spawn<Handover>(Find(item).icon(game), performer(game, giver).center(),
                                                  performer(game, taker).center(), resume);
    });
    words.command("pose", [&game](Word who, Word tag) {
        auto* actor = performer(game, who).as<Islander>();
        if (actor == nullptr) throw Error('"' + who + "\" is no Villager");
        actor->hold_pose(tag);
    });
    words.command("hide", [&game](Word who) { performer(game, who).set_visible(false); });
    words.command("show", [&game](Word who) { performer(game, who).set_visible(true); });
}

}  // namespace

void set_up_scenes(Game& game) {
    std::vector<Field> fields = game.service<Classes>().all.at("Villager").fields;
    fields.push_back({"pose"});
    add_class<Islander>(game, "Villager", std::move(fields));
    add_film_words(game.service<Vocabulary>(), game);
    add_acting_words(game.service<Vocabulary>(), game);
}

}  // namespace isle
