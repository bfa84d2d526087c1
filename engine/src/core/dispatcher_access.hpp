#pragma once

#include "butai/core/event_dispatcher.hpp"

namespace butai::detail {

/// The engine's way into an event dispatcher.
struct DispatcherAccess {
    /// Null until it has had a handler or a handle.
    static const Hub* find_hub(const EventDispatcher& dispatcher) { return dispatcher.hub_.get(); }
};

}  // namespace butai::detail
