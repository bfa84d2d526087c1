#pragma once

#include <butai/testing/rehearsal.hpp>
#include <butai/ui/menu.hpp>
#include <memory>
#include <optional>
#include <string_view>

#include "prelude.hpp"

namespace isle {

/// What the scripted player wants in one step, whatever she plays with.
struct Intention {
    Vec2 stick{};                  ///< The way to walk, at most 1 long. Under `least_walk`, she only looks that way.
    std::optional<Vec2> goal{};    ///< Where that walk ends, if she knows; at the pier, where she aims.
    Name button{};                 ///< An action to press.
    Handle<const Actor> target{};  ///< What the press is meant for.
    bool running = false;
    bool dodging = false;

    static constexpr float least_walk = 0.06F;
    bool walks() const { return stick.length() > (goal ? 0 : least_walk); }
};

/// Turns intentions into the events of one device, and of no other.
class Hands {
public:
    /// For a keyboard, a gamepad or a mouse.
    static std::unique_ptr<Hands> on(Device device, Rehearsal& play);
    virtual ~Hands() = default;

    /// Runs a step; or a few, if a finger must first be lifted.
    virtual void carry_out(const Intention& intention) = 0;
    /// Picks an entry of the menu that is open or about to open, by its place from 0.
    void choose(int entry);
    /// The same by its words, or a part of them.
    void choose(std::string_view words);
    /// Presses an action once, and lets it go.
    void press(const Name& action);

protected:
    explicit Hands(Rehearsal& play) : play_(play) {}
    virtual void pick(Menu& menu, int entry) = 0;
    Rehearsal& play() const { return play_; }

private:
    Menu& wait_for_menu();

    Rehearsal& play_;
};

/// See `Hands::on`.
std::unique_ptr<Hands> hands_on_the_mouse(Rehearsal& play);

}  // namespace isle
