#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "prelude.hpp"

namespace butai {
class Scene;
}

namespace isle {

/// A list of flags and signals that must all hold, as maps write it: "den_1 den_2 !met_chief". An empty one holds.
class Condition {
public:
    explicit Condition(const std::string& words = "");

private:
    friend class Switches;
    struct Term {
        std::string name;
        bool wanted = true;
    };
    std::vector<Term> terms_;
};

/// Things that are dealt with together, such as a room's enemies: an object's `signal` and `flag`. Both may be empty.
struct Group {
    std::string signal{};  ///< Holds once no member is left.
    std::string flag{};    ///< Is raised at that moment.

    static Group of(const MapObject& object);
    bool empty() const { return signal.empty() && flag.empty(); }
};

/// A place's flags, which are saved Yarn booleans, and its signals, which last while it is loaded.
class Switches {
public:
    explicit Switches(Scene& scene) : scene_(scene) {}

    bool holds(const Condition& condition) const;
    /// Turns a signal on or off. An empty name does nothing.
    void set_signal(const std::string& signal, bool on);
    /// Sets a flag for good and, the first time, runs the node `Flag_<flag>` if there is one. An empty name does
    /// nothing.
    void raise(const std::string& flag);

    /// Counts one more member of a group.
    void join(const Group& group);
    /// Counts one fewer. The last sets the group's signal and raises its flag.
    void leave(const Group& group);

private:
    Scene& scene_;
    std::set<std::string, std::less<>> signals_;
    std::map<std::string, int, std::less<>> members_;
};

}  // namespace isle
