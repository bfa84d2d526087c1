#include "butai/core/event_dispatcher.hpp"

#include <algorithm>

#include "core/deferred_error.hpp"

namespace butai {

using detail::Channel;
using detail::Hub;
using detail::HubRef;
using detail::Listener;

namespace {

bool is_active(const Listener& listener) {
    return !listener.canceled && (listener.owner.get() == nullptr || listener.owner.get()->alive);
}

Channel* find_channel(Hub& hub, detail::TypeKey type) {
    Channel* channel = &hub.channel;
    while (channel != nullptr && channel->type != type) channel = channel->next.get();
    return channel;
}

Channel& open_channel(Hub& hub, detail::TypeKey type) {
    Channel* channel = &hub.channel;
    while (channel->type != nullptr && channel->type != type) {
        if (!channel->next) channel->next = std::make_unique<Channel>();
        channel = channel->next.get();
    }
    channel->type = type;
    return *channel;
}

// The listener stays in its channel until `remove_canceled`, as an emit may be walking there.
void cancel_listener(Hub& hub, Listener& listener) {
    if (std::exchange(listener.canceled, true)) return;
    listener.next_canceled = std::exchange(hub.canceled, &listener);
}

void remove_canceled(Hub& hub) {
    while (hub.emitting == 0 && hub.canceled != nullptr) {
        Listener& listener = *std::exchange(hub.canceled, hub.canceled->next_canceled);
        (listener.previous != nullptr ? listener.previous->next : listener.channel->first) = listener.next;
        (listener.next != nullptr ? listener.next->previous : listener.channel->last) = listener.previous;
        --hub.listeners;
        // Last, as what a handler captured may subscribe or cancel while it is destroyed.
        const detail::Counted<Listener> removed = std::move(listener.self);
        listener.drop_handler();
    }
}

// Removes the listeners whose owners are gone, or all of them.
void prune(Hub& hub, bool all) {
    for (Channel* channel = &hub.channel; channel != nullptr; channel = channel->next.get()) {
        for (Listener* listener = channel->first; listener != nullptr; listener = listener->next) {
            if (all || !is_active(*listener)) cancel_listener(hub, *listener);
        }
    }
    remove_canceled(hub);
    hub.prune_at = std::max(16U, 2 * hub.listeners);
}

}  // namespace

// Not inlined: where GCC 12 sees the `delete`, it drops the decrement before it when an exception is passing.
[[gnu::noinline]] void detail::destroy(Hub* hub) { delete hub; }

[[gnu::noinline]] void detail::destroy(Listener* listener) { delete listener; }

const HubRef& detail::hub_of(const EventDispatcher& dispatcher) {
    if (dispatcher.hub_.get() == nullptr) dispatcher.hub_ = HubRef(new Hub);
    return dispatcher.hub_;
}

void detail::refuse_stale_handle() {
    throw Error("this Handle is empty, or its target is gone; test it with `if (handle)` first");
}

void Subscription::cancel() const {
    const HubRef source = source_;  // The handler may hold the last copy of this subscription.
    if (source.get() == nullptr) return;
    cancel_listener(*source.get(), *listener_.get());
    remove_canceled(*source.get());
}

EventDispatcher::~EventDispatcher() {
    Hub* hub = hub_.get();
    if (hub == nullptr) return;
    hub->alive = false;
    prune(*hub, true);
}

void EventDispatcher::expire_handles() { detail::hub_of(*this).get()->alive = false; }

Subscription EventDispatcher::add(detail::TypeKey type, Listener* listener, const EventDispatcher* owner,
                                  bool only_once) {
    Hub& hub = *detail::hub_of(*this).get();
    if (hub.listeners >= hub.prune_at) prune(hub, false);  // A quiet source must not hoard the listeners of the dead.
    if (owner != nullptr) listener->owner = detail::hub_of(*owner);
    Channel& channel = open_channel(hub, type);
    listener->once = only_once;
    listener->self = detail::Counted<Listener>(listener);
    listener->channel = &channel;
    listener->previous = std::exchange(channel.last, listener);
    (listener->previous != nullptr ? listener->previous->next : channel.first) = listener;
    ++hub.listeners;
    return {hub_, listener->self};
}

void EventDispatcher::dispatch(detail::TypeKey type, const void* event) {
    Hub& hub = *hub_.get();
    const Channel* channel = find_channel(hub, type);
    if (channel == nullptr || channel->first == nullptr) return;

    const detail::NestingGuard nesting(1, "handlers emit events at each other without end");
    const HubRef kept = hub_;  // A handler may destroy the source.
    detail::DeferredError error;
    ++hub.emitting;
    const Listener* last = channel->last;
    for (Listener* listener = channel->first;; listener = listener->next) {
        const bool active = is_active(*listener);
        if (listener->once || !active) cancel_listener(hub, *listener);
        if (active) error.attempt([&] { listener->call(event); });
        if (listener == last) break;
    }
    --hub.emitting;
    remove_canceled(hub);
    error.rethrow();
}

bool EventDispatcher::has_handler(detail::TypeKey type) const {
    const Channel* channel = hub_.get() != nullptr ? find_channel(*hub_.get(), type) : nullptr;
    if (channel == nullptr) return false;
    for (const Listener* listener = channel->first; listener != nullptr; listener = listener->next) {
        if (is_active(*listener)) return true;
    }
    return false;
}

}  // namespace butai
