#pragma once

#include <memory>
#include <utility>

#include "butai/core/error.hpp"

namespace butai {

class Step;

/// One state at a time, each a class. Its `Owner` holds it, and calls `update` in its own.
template <class Owner>
class StateMachine {
public:
    /// The base of its states. A state is made anew by each switch, so its members are what the switch carries over.
    class State {
    public:
        State() = default;
        State(const State&) = delete;
        State& operator=(const State&) = delete;
        virtual ~State() = default;

        /// Called at the switch to it, after the `exit` of the state before.
        virtual void enter(Owner& /*owner*/) {}
        /// Called once a step.
        virtual void update(Owner& /*owner*/, Step& /*step*/) {}
        /// Called at the switch away from it, but not when the machine is destroyed.
        virtual void exit(Owner& /*owner*/) {}
        /// How many updates it has finished: 0 in its first.
        int steps() const { return steps_; }

    private:
        friend class StateMachine;
        int steps_ = 0;
    };

    /// In no state yet.
    explicit StateMachine(Owner& owner) : owner_(owner) {}

    /// Switches to a new `T`, made from `arguments`, also from a `T`. It happens at once; from inside a state's
    /// `enter`, `update` or `exit` it happens when that returns, and the last switch asked for wins.
    template <class T, class... Arguments>
    void switch_to(Arguments&&... arguments) {
        next_ = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        if (!busy_) settle();
    }
    /// Updates the state, if there is one.
    void update(Step& step) {
        if (busy_) throw Error("a state machine cannot be updated from inside one of its states");
        if (!state_) return;
        {
            const Busy busy(busy_);
            state_->update(owner_, step);
            ++state_->steps_;
        }
        settle();
    }

    /// The state as a `T`, or null if it is none. Do not keep it past a switch.
    template <class T>
    T* as() const {
        return dynamic_cast<T*>(state_.get());
    }
    /// Whether the state is a `T`.
    template <class T>
    bool in() const {
        return as<T>() != nullptr;
    }
    /// The state's `steps`, or 0 with no state.
    int steps() const { return state_ ? state_->steps_ : 0; }

private:
    struct Busy {
        explicit Busy(bool& given) : flag(given) { flag = true; }
        ~Busy() { flag = false; }
        bool& flag;
    };

    void settle() {
        const Busy busy(busy_);
        constexpr int most = 1000;
        for (int switches = 0; next_; ++switches) {
            if (switches == most) throw Error("states keep switching to each other without an update between");
            if (state_) state_->exit(owner_);
            state_ = std::move(next_);
            state_->enter(owner_);
        }
    }

    Owner& owner_;
    std::unique_ptr<State> state_;
    std::unique_ptr<State> next_;
    bool busy_ = false;
};

}  // namespace butai
