#pragma once

namespace butai {

class Fields;

/// A wait before something can be done again. Hold one, and `step` it in `update`. It starts ready.
class Cooldown {
public:
    /// Each wait lasts `steps`.
    explicit Cooldown(int steps = 0) : steps_(steps) {}

    /// Lets one step pass.
    void step() { left_ -= left_ > 0 ? 1 : 0; }
    /// Whether the wait is over.
    bool ready() const { return left_ <= 0; }
    /// The steps still to wait.
    int steps_left() const { return left_; }
    /// Begins the wait anew.
    void start() { start(steps_); }
    /// Begins a wait of another length, this once. 0 makes it ready.
    void start(int steps) { left_ = steps > 0 ? steps : 0; }
    /// If it is ready, begins the wait and gives true.
    bool use() {
        if (!ready()) return false;
        start();
        return true;
    }
    /// Lists its members for saving.
    void fields(Fields& field);

private:
    int steps_;
    int left_ = 0;
};

}  // namespace butai
