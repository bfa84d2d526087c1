// How actors and scenes keep their actions.

#include "scene/action_list.hpp"

#include <algorithm>

#include "scene/actor_store.hpp"
#include "scene/scoped_flag.hpp"

namespace butai {

namespace detail {

void ActionList::add(const Name& key, std::unique_ptr<Action> action, std::int64_t not_before) {
    if (!action) throw Error("a null action cannot be run; an action can be used only once");
    if (Run* replaced = find_run(key)) replaced->over = true;
    runs_.push_back(std::make_unique<Run>(Run{key, std::move(action), not_before}));
    sweep();
}

ActionList::Run* ActionList::find_run(const Name& key) const {
    if (key.empty()) return nullptr;
    const auto found = std::ranges::find_if(runs_, [&](const auto& run) { return !run->over && run->key == key; });
    return found != runs_.end() ? found->get() : nullptr;
}

Action* ActionList::find(const Name& key) const {
    const Run* run = find_run(key);
    return run != nullptr ? run->action.get() : nullptr;
}

void ActionList::stop(const Name& key) {
    if (Run* run = find_run(key)) run->over = true;
    sweep();
}

void ActionList::stop_all() {
    for (const auto& run : runs_) run->over = true;
    sweep();
}

// Each leaves the list before it is destroyed, as its destructor may run or stop others.
void ActionList::sweep() {
    if (advancing_) return;
    for (std::size_t i = runs_.size(); i-- > 0;) {
        if (i >= runs_.size() || !runs_[i]->over) continue;
        const std::unique_ptr<Run> run = std::move(runs_[i]);
        runs_.erase(runs_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

void ActionList::advance(Step& step, Scene& scene, Actor* actor, DeferredError& error) {
    {
        const ScopedFlag advancing(advancing_);
        // NOLINTNEXTLINE(modernize-loop-convert): the list may grow meanwhile
        for (std::size_t i = 0, count = runs_.size(); i < count; ++i) {
            Run& run = *runs_[i];
            const Cue cue(step, scene, actor, run.over, nullptr);
            if (cue.stopped() || step.number() < run.not_before) continue;
            bool ends = false;
            error.attempt([&] {
                ends = true;
                Progress progress = std::exchange(run.started, true) ? Progress::running : run.action->start(cue);
                if (progress == Progress::running && !cue.stopped()) progress = run.action->advance(cue);
                ends = progress != Progress::running;
            });
            if (ends) run.over = true;
        }
    }
    sweep();
}

void ActionRunner::enlist(Actor& actor) {
    const ActorExtras* extras = ActorAccess::find_extras(actor);
    if (extras == nullptr || extras->actions.empty() || extras->enlisted) return;
    ActorAccess::extras(actor).enlisted = true;
    actors_.emplace_back(actor);
    sorted_ = false;
}

void ActionRunner::advance(Step& step, Scene& scene, DeferredError& error) {
    std::erase_if(actors_, [](const Handle<Actor>& actor) {
        if (!actor) return true;
        ActorExtras& extras = ActorAccess::extras(*actor);
        extras.enlisted = !extras.actions.empty();
        return !extras.enlisted;
    });
    if (!std::exchange(sorted_, true)) {
        // Bodies lie in one array, in spawn order.
        std::ranges::sort(actors_, {}, [](const Handle<Actor>& actor) { return &ActorAccess::body(*actor); });
    }
    const ScopedFlag advancing(advancing_);
    step_ = step.number();
    of_scene_.advance(step, scene, nullptr, error);
    // NOLINTNEXTLINE(modernize-loop-convert): the list may grow meanwhile
    for (std::size_t i = 0, count = actors_.size(); i < count; ++i) {
        if (Actor* actor = actors_[i].get()) ActorAccess::extras(*actor).actions.advance(step, scene, actor, error);
    }
}

}  // namespace detail

Actor& Cue::actor() const {
    if (actor_ != nullptr) return *actor_;
    throw Error("scene \"" + scene_.name() +
                "\" runs an action that needs an actor; wrap it in act::direct(actor, ...)");
}

bool Cue::stopped() const {
    for (const Cue* cue = this; cue != nullptr; cue = cue->outer_) {
        if (cue->actor_ != nullptr && cue->actor_->released()) return true;
    }
    return stopped_;
}

void Actor::run(std::unique_ptr<Action> action) { run({}, std::move(action)); }

void Actor::run(const Name& key, std::unique_ptr<Action> action) {
    detail::ActorAccess::extras(*this).actions.add(key, std::move(action),
                                                   joined_ ? store_->actions().first_step() : 0);
    if (joined_) store_->actions().enlist(*this);
}

Action* Actor::find_action(const Name& key) const {
    return extras_ && !released_ ? extras_->actions.find(key) : nullptr;
}

void Actor::stop(const Name& key) {
    if (extras_) extras_->actions.stop(key);
}

void Actor::stop_actions() {
    if (extras_) extras_->actions.stop_all();
}

void Scene::run(std::unique_ptr<Action> action) { run({}, std::move(action)); }

void Scene::run(const Name& key, std::unique_ptr<Action> action) {
    actors_->actions().of_scene().add(key, std::move(action), actors_->actions().first_step());
}

Action* Scene::find_action(const Name& key) const { return actors_->actions().of_scene().find(key); }

void Scene::stop(const Name& key) { actors_->actions().of_scene().stop(key); }

void Scene::stop_actions() { actors_->actions().of_scene().stop_all(); }

}  // namespace butai
