#pragma once

#include "scene/actor_store.hpp"

namespace butai::detail {

/// Sends actors the events of their bodies' contacts: `HitBegin`, `Hit` and `HitEnd`; and `OutOfBounds`.
class HitDispatcher {
public:
    explicit HitDispatcher(ActorStore& actors) : actors_(actors), contacts_(actors.physics().contacts()) {}

    /// Whether a body's actor handles any of the three hit events.
    bool has_handler(std::uint32_t body) const;
    /// Sends this step's events: first for the contacts that have ended, then for the others in the order of time.
    void dispatch(DeferredError& error);
    /// Ends every contact of a released actor, with a `HitEnd` to the other.
    void end_released(DeferredError& error);
    /// The same, but it visits only the contacts of `actors`, and of the actors that handlers release meanwhile.
    void end_released(std::span<Actor* const> actors, DeferredError& error);

private:
    void end_if_released(BodyContact& contact, DeferredError& error);

    ActorStore& actors_;
    Contacts& contacts_;
    std::vector<std::uint32_t> to_end_;  // A heap of places among the contacts.
};

}  // namespace butai::detail
