// Actions that are made of others.

#include <algorithm>
#include <optional>

#include "butai/scene/act.hpp"
#include "butai/scene/scene.hpp"
#include "scene/act_checks.hpp"

namespace butai::act {

namespace {

using Actions = std::vector<std::unique_ptr<Action>>;

Actions checked(Actions actions) {
    for (const auto& action : actions) detail::checked_given(action.get(), "action");
    return actions;
}

class Sequence final : public Action {
public:
    explicit Sequence(Actions actions) : actions_(checked(std::move(actions))) {}

    Progress start(const Cue& cue) override {
        at_ = 0;
        return start_next(cue);
    }

    Progress advance(const Cue& cue) override {
        if (!started_) {
            const Progress progress = start_next(cue);
            if (!started_ || cue.stopped()) return progress;
        }
        const Progress progress = actions_[at_]->advance(cue);
        if (progress == Progress::running) return progress;
        started_ = false;
        ++at_;
        return progress == Progress::done ? start_next(cue) : after_move();
    }

private:
    // Goes through all that take no time, up to the first that does.
    Progress start_next(const Cue& cue) {
        started_ = false;
        while (at_ < actions_.size() && !cue.stopped()) {
            const Progress progress = actions_[at_]->start(cue);
            started_ = progress == Progress::running;
            if (started_) return progress;
            ++at_;
            if (progress == Progress::done_after_move) return after_move();
        }
        return Progress::done;
    }
    Progress after_move() const { return at_ == actions_.size() ? Progress::done_after_move : Progress::running; }

    Actions actions_;
    std::size_t at_ = 0;
    bool started_ = false;
};

class Parallel final : public Action {
public:
    explicit Parallel(Actions actions) : actions_(checked(std::move(actions))), running_(actions_.size()) {}

    Progress start(const Cue& cue) override {
        running_.assign(actions_.size(), true);
        return each(&Action::start, cue);
    }
    Progress advance(const Cue& cue) override { return each(&Action::advance, cue); }

private:
    Progress each(Progress (Action::*call)(const Cue&), const Cue& cue) {
        Progress all = Progress::done;
        for (std::size_t i = 0; i < actions_.size() && !cue.stopped(); ++i) {
            if (!running_[i]) continue;
            const Progress progress = (*actions_[i].*call)(cue);
            running_[i] = progress == Progress::running;
            if (all != Progress::running && progress != Progress::done) all = progress;
        }
        return all;
    }

    Actions actions_;
    std::vector<bool> running_;
};

class Repeat final : public Action {
public:
    Repeat(std::optional<int> times, std::unique_ptr<Action> action)
        : action_(detail::checked_given(std::move(action), "action")), times_(times) {}

    Progress start(const Cue& /*cue*/) override {
        left_ = times_;
        started_ = false;
        return left_ == 0 ? Progress::done : Progress::running;
    }

    Progress advance(const Cue& cue) override {
        Progress progress = started_ ? Progress::running : action_->start(cue);
        if (progress == Progress::running && !cue.stopped()) progress = action_->advance(cue);
        started_ = progress == Progress::running;
        return !started_ && left_ && --*left_ == 0 ? progress : Progress::running;
    }

private:
    std::unique_ptr<Action> action_;
    std::optional<int> times_;
    std::optional<int> left_;
    bool started_ = false;
};

class Direct final : public Action {
public:
    Direct(Actor& actor, std::unique_ptr<Action> action)
        : actor_(actor), action_(detail::checked_given(std::move(action), "action")) {}

    Progress start(const Cue& cue) override { return pass_on(&Action::start, cue); }
    Progress advance(const Cue& cue) override { return pass_on(&Action::advance, cue); }

private:
    Progress pass_on(Progress (Action::*call)(const Cue&), const Cue& cue) {
        if (!actor_) return Progress::done;
        if (&actor_->scene() != &cue.scene()) throw Error("act::direct was given an actor of another scene");
        return (*action_.*call)(cue.directing(*actor_));
    }

    Handle<Actor> actor_;
    std::unique_ptr<Action> action_;
};

}  // namespace

std::unique_ptr<Action> sequence(Actions actions) { return std::make_unique<Sequence>(std::move(actions)); }

std::unique_ptr<Action> parallel(Actions actions) { return std::make_unique<Parallel>(std::move(actions)); }

std::unique_ptr<Action> repeat(std::unique_ptr<Action> action) {
    return std::make_unique<Repeat>(std::nullopt, std::move(action));
}

std::unique_ptr<Action> repeat(int times, std::unique_ptr<Action> action) {
    if (times < 0) throw Error("an action cannot be repeated " + std::to_string(times) + " times; give 0 or more");
    return std::make_unique<Repeat>(times, std::move(action));
}

std::unique_ptr<Action> direct(Actor& actor, std::unique_ptr<Action> action) {
    return std::make_unique<Direct>(actor, std::move(action));
}

std::unique_ptr<Action> after(int steps, std::function<void()> function) {
    return sequence(wait(steps), call(std::move(function)));
}

std::unique_ptr<Action> every(int steps, std::function<void()> function) {
    return repeat(after(steps, std::move(function)));
}

}  // namespace butai::act
