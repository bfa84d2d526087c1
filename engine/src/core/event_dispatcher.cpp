#include "butai/core/event_dispatcher.hpp"

#include <algorithm>

#include "butai/core/error.hpp"

namespace butai {

using detail::Hub;
using detail::HubRef;
using detail::Listener;

namespace {

bool is_active(const Listener& listener) {
    return listener.type != nullptr && (listener.owner.get() == nullptr || listener.owner.alive());
}

// Deletes the listeners that have ended. While an emit walks the list, that has to wait.
void sweep(Hub& hub) {
    hub.has_canceled = hub.emitting > 0;
    if (hub.has_canceled) return;
    Listener* ended = nullptr;
    hub.last = nullptr;
    for (Listener** link = &hub.first; *link != nullptr;) {
        Listener* listener = *link;
        if (is_active(*listener)) {
            hub.last = listener;
            link = &listener->next;
        } else {
            *link = std::exchange(listener->next, ended);
            ended = listener;
            --hub.listeners;
        }
    }
    hub.sweep_at = std::max(16U, 2 * hub.listeners);
    // Last, as what a handler captured may subscribe or cancel while it is destroyed.
    while (ended != nullptr) delete std::exchange(ended, ended->next);
}

// Keeps the list in one piece during an emit, even if a handler throws or destroys the source.
class Emitting {
public:
    explicit Emitting(HubRef hub) : hub_(std::move(hub)) { ++hub_.get()->emitting; }
    Emitting(const Emitting&) = delete;
    Emitting& operator=(const Emitting&) = delete;
    ~Emitting() {
        if (--hub_.get()->emitting == 0 && hub_.get()->has_canceled) sweep(*hub_.get());
    }

private:
    HubRef hub_;
};

}  // namespace

void HubRef::destroy(Hub* hub) { delete hub; }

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
    for (Listener* listener = source.get()->first; listener != nullptr; listener = listener->next) {
        if (listener->id == id_) listener->type = nullptr;
    }
    sweep(*source.get());
}

EventDispatcher::~EventDispatcher() {
    Hub* hub = hub_.get();
    if (hub == nullptr) return;
    hub->alive = false;
    for (Listener* listener = hub->first; listener != nullptr; listener = listener->next) listener->type = nullptr;
    sweep(*hub);
}

void EventDispatcher::expire_handles() { detail::hub_of(*this).get()->alive = false; }

Subscription EventDispatcher::add(Listener* listener, const EventDispatcher* owner, bool only_once) {
    Hub& hub = *detail::hub_of(*this).get();
    if (hub.listeners >= hub.sweep_at) sweep(hub);  // A quiet source must not hoard the listeners of the dead.
    if (owner != nullptr) listener->owner = detail::hub_of(*owner);
    listener->once = only_once;
    listener->id = hub.next_id++;
    (hub.last != nullptr ? hub.last->next : hub.first) = listener;
    hub.last = listener;
    ++hub.listeners;
    return {hub_, listener->id};
}

void EventDispatcher::dispatch(detail::TypeKey type, const void* event) {
    Hub& hub = *hub_.get();
    Listener* listener = hub.first;
    while (listener != nullptr && listener->type != type) listener = listener->next;
    if (listener == nullptr) return;

    constexpr int deepest = 200;
    if (hub.emitting >= deepest) throw Error("handlers emit events at each other without end");
    const Emitting guard(hub_);
    const Listener* last = hub.last;
    for (;; listener = listener->next) {
        if (listener->type == type) {
            const bool active = is_active(*listener);
            if (listener->once || !active) {
                listener->type = nullptr;
                hub.has_canceled = true;
            }
            if (active) listener->call(event);
        }
        if (listener == last) break;
    }
}

bool EventDispatcher::has_handler(detail::TypeKey type) const {
    if (hub_.get() == nullptr) return false;
    for (const Listener* listener = hub_.get()->first; listener != nullptr; listener = listener->next) {
        if (listener->type == type && is_active(*listener)) return true;
    }
    return false;
}

}  // namespace butai
