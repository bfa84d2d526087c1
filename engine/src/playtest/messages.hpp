#pragma once

// What the explorer asks of a game, which may be in another process, and what it hears back.

#include "butai/playtest/report.hpp"
#include "playtest/situation.hpp"
#include "playtest/tape.hpp"

namespace butai::detail::autoplay {

using FaultKind = playtest::Fault::Kind;

/// The indices of the default actions.
namespace button {
inline constexpr int up = 0, down = 1, left = 2, right = 3, action = 4, dash = 5, menu = 8, cancel = 9;
}

enum class Verb : std::uint8_t {
    wait,    ///< For `number` steps.
    use,     ///< Interact with `thing`, or walk into it.
    strike,  ///< Face `thing`, and tap the action `number` once.
    fight,   ///< The same until it is gone.
    pelt,    ///< Strike a thing of the class `tool`, which picks it up, and then `thing`.
    push,    ///< Push `thing` along `way`.
    bring,   ///< Push `thing` to `place`.
    skill,   ///< Try the game's own move `number` on `thing`.
    go,      ///< Walk to `place`, and on along `way`.
    press,   ///< Tap the action `number`.
    mash,    ///< Press at random.
    choose,  ///< Take the menu's entry `thing`.
    escape,  ///< Answer every menu at random, until the hero is free.
};

/// Something to try. It steers by what it sees, so it makes sense in other situations too.
struct Move {
    Verb verb = Verb::wait;
    int number = 0;
    Key thing = 0;
    Key tool = 0;
    Vec2 place{};
    Vec2 way{};
    std::uint64_t seed = 0;
};

/// A fault, as the game shows it.
struct Finding {
    FaultKind kind = FaultKind::none;
    std::string text{};

    explicit operator bool() const { return kind != FaultKind::none; }
    /// The step itself fails, so the game's last picture is the one before.
    bool breaks_step() const { return kind == FaultKind::error || kind == FaultKind::crash || kind == FaultKind::hang; }
    void carry(auto& wire) { wire(kind, text); }
};

/// A square of 16 pixels that the hero's center was in.
struct Footprint {
    static constexpr int side = 16;
    Key map = 0;
    int x = 0;
    int y = 0;

    friend bool operator==(const Footprint&, const Footprint&) = default;
};

/// All that there is to reach in a game, or in one of its maps.
struct Contents {
    struct Object {
        int number = 0;
        Rect bounds{};
        bool exempt = false;
        std::string label{};
        void carry(auto& wire) { wire(number, bounds, exempt, label); }
    };
    struct Line {
        Key key = 0;
        std::string text{};
        void carry(auto& wire) { wire(key, text); }
    };

    std::vector<std::string> goals{};
    std::vector<std::string> maps{};
    std::vector<std::string> items{};
    std::vector<Line> lines{};
    std::vector<Object> objects{};
    Size size{};
    float reach = 0;

    void carry(auto& wire) { wire(goals, maps, items, lines, objects, size, reach); }
};

struct Request {
    enum class Kind : std::uint8_t {
        catch_up,  ///< Play `tape`, which must lead to `hash`. It alone has no reply.
        move,      ///< Make `move`.
        play,      ///< Play `tape`, and look for faults.
        record,    ///< Write `tape` as the replay `file`, and its end as `picture`.
        survey,    ///< List the game's contents; or those of `map`, and draw it as `picture`.
        clone,     ///< Fork.
    };

    Kind kind = Kind::move;
    int lane = 0;  ///< Whose flight recorder to use.
    Move move{};
    Tape tape{};
    std::uint64_t hash = 0;
    bool skip_last_step = false;
    std::string map{};
    std::string file{};
    std::string picture{};

    void carry(auto& wire) { wire(kind, lane, move, tape, hash, skip_last_step, map, file, picture); }
};

struct Reply {
    Finding fault{};
    bool alive = false;     ///< Play can go on from `situation`.
    Situation situation{};  ///< If not `alive`, only where the hero was.
    std::string deed{};     ///< What the move did, for a message: `using Chest "gold"`.
    bool walked = false;
    bool stuck = false;  ///< It tried to walk, and could not move at all.
    bool changed_settings = false;
    std::int64_t telling_steps = 0;  ///< If not 0, only so many of the move's steps are worth keeping.
    std::vector<Footprint> footprints{};
    std::vector<std::string> maps{};  ///< Those that were entered.
    std::vector<Key> lines{};         ///< Those that were heard.
    std::vector<std::string> warnings{};
    std::vector<Key> trace{};  ///< For `play`: where the hero was before each beat.
    Contents contents{};

    // These come from the flight recorder, and so survive a crash.
    std::int64_t steps = 0;
    Tape tape{};  ///< Of a move.

    void carry(auto& wire) {
        wire(fault, alive, situation, deed, walked, stuck, changed_settings, telling_steps, footprints, maps, lines,
             warnings, trace, contents);
    }
};

}  // namespace butai::detail::autoplay
