#pragma once

#include <optional>

#include "butai/core/handle.hpp"
#include "butai/core/type_key.hpp"

namespace butai {

class Actor;

namespace detail {

/// As `hub_of`, but null until the dispatcher has had a handler or a handle.
inline const Hub* find_hub(const EventDispatcher& dispatcher);

struct Listener {
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;
    virtual void call(const void* event) = 0;
    virtual void drop_handler() = 0;

    Listener* next = nullptr;
    HubRef owner;  // Set by `listen`.
    std::uint32_t references = 0;
    bool once = false;
    bool canceled = false;
    Listener* previous = nullptr;
    Listener* next_canceled = nullptr;
    Channel* channel = nullptr;
    Counted<Listener> self;  // Set while it is in its channel.
};

template <class Event, class Handler>
struct ListenerFor final : Listener {
    static_assert(std::is_invocable_v<Handler&, const Event&> || std::is_invocable_v<Handler&>,
                  "A handler takes the event as `const Event&`, or takes nothing");

    explicit ListenerFor(Handler given) : handler(std::in_place, std::move(given)) {}
    void call([[maybe_unused]] const void* event) override {
        if constexpr (std::is_invocable_v<Handler&, const Event&>) {
            (*handler)(*static_cast<const Event*>(event));
        } else {
            (*handler)();
        }
    }
    void drop_handler() override { handler.reset(); }

    std::optional<Handler> handler;
};

}  // namespace detail

/// The id of one handler. Dropping it leaves the handler in place.
class Subscription {
public:
    /// The id of no handler.
    Subscription() = default;
    /// Removes the handler. Safe at any moment, twice, and after its source is gone.
    void cancel() const;

private:
    friend class EventDispatcher;
    Subscription(detail::HubRef source, detail::Counted<detail::Listener> listener)
        : source_(std::move(source)), listener_(std::move(listener)) {}

    detail::HubRef source_;
    detail::Counted<detail::Listener> listener_;
};

/// A source of events. An event is any struct; a handler takes it as `const Event&`, or takes nothing.
/// Handlers may subscribe, cancel and emit. One added during an `emit` hears only later events.
class EventDispatcher {
public:
    EventDispatcher() = default;
    EventDispatcher(const EventDispatcher&) = delete;
    EventDispatcher& operator=(const EventDispatcher&) = delete;
    virtual ~EventDispatcher();

    /// Calls `handler` for each `Event` that this object emits, as long as this object lasts.
    template <class Event, class Handler>
    Subscription on(Handler handler) {
        return add(detail::type_key<Event>(), new detail::ListenerFor<Event, Handler>(std::move(handler)), nullptr,
                   false);
    }
    /// Calls `handler` for the next `Event` only.
    template <class Event, class Handler>
    Subscription once(Handler handler) {
        return add(detail::type_key<Event>(), new detail::ListenerFor<Event, Handler>(std::move(handler)), nullptr,
                   true);
    }
    /// Calls `handler` for each `Event` that `source` emits, until either side is gone. It may capture `this`.
    template <class Event, class Handler>
    Subscription listen(EventDispatcher& source, Handler handler) {
        return source.add(detail::type_key<Event>(), new detail::ListenerFor<Event, Handler>(std::move(handler)), this,
                          false);
    }
    /// Calls the handlers of `Event`, in the order they were added. If one throws, the rest are still called, and
    /// then the first error is thrown.
    template <class Event>
    void emit(const Event& event) {
        if (hub_.get() != nullptr) dispatch(detail::type_key<Event>(), &event);
    }
    /// Whether emitting `Event` would call a handler.
    template <class Event>
    bool has_handler() const {
        return has_handler(detail::type_key<Event>());
    }

private:
    friend class Actor;
    friend const detail::Hub* detail::find_hub(const EventDispatcher& dispatcher);
    friend const detail::HubRef& detail::hub_of(const EventDispatcher& dispatcher);
    /// Turns every handle to this object false and ends its `listen`s, ahead of its destruction. It can still emit.
    void expire_handles();
    Subscription add(detail::TypeKey type, detail::Listener* listener, const EventDispatcher* owner, bool only_once);
    void dispatch(detail::TypeKey type, const void* event);
    bool has_handler(detail::TypeKey type) const;

    mutable detail::HubRef hub_;  // Made on first use: most actors need none.
};

inline const detail::Hub* detail::find_hub(const EventDispatcher& dispatcher) { return dispatcher.hub_.get(); }

}  // namespace butai
