#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "butai/core/type_key.hpp"

namespace butai {

class EventDispatcher;

namespace detail {

struct Listener;

/// A dispatcher's listeners for one type of event, in the order they were added.
struct Channel {
    TypeKey type = nullptr;
    Listener* first = nullptr;
    Listener* last = nullptr;
    std::unique_ptr<Channel> next;
};

/// What a dispatcher shares with its handles and subscriptions. It is counted, so it can outlive the dispatcher.
struct Hub {
    Channel channel;
    Listener* canceled = nullptr;  ///< The first of those that wait to be removed.
    std::uint32_t references = 0;
    std::uint32_t listeners = 0;
    std::uint32_t prune_at = 16;  ///< The number of listeners at which those of dead owners are looked for.
    std::uint16_t emitting = 0;
    bool alive = true;
};

void destroy(Hub* hub);
void destroy(Listener* listener);

/// A shared pointer whose count is the object's `references`. Unlike `std::shared_ptr`, it is one word and not atomic.
template <class T>
class Counted {
public:
    Counted() = default;
    explicit Counted(T* object) : object_(object) {
        if (object_ != nullptr) ++object_->references;
    }
    Counted(const Counted& other) : Counted(other.object_) {}
    Counted(Counted&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Counted& operator=(Counted other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Counted() {
        if (object_ != nullptr && --object_->references == 0) destroy(object_);
    }
    T* get() const { return object_; }

private:
    T* object_ = nullptr;
};

using HubRef = Counted<Hub>;

const HubRef& hub_of(const EventDispatcher& dispatcher);
[[noreturn]] void refuse_stale_handle();

}  // namespace detail

/// A reference to an actor, a scene or any other `EventDispatcher` that is safe to keep.
/// It turns false once the actor is released, or the object destroyed.
template <class T>
class Handle {
public:
    /// Refers to nothing.
    Handle() = default;
    /// Refers to `target`.
    template <class U>
        requires std::is_convertible_v<U*, T*>
    Handle(U& target) : target_(&target), hub_(detail::hub_of(target)) {}
    /// Refers to `target`, or to nothing if it is null.
    Handle(T* target) : target_(target), hub_(target != nullptr ? detail::hub_of(*target) : detail::HubRef{}) {}
    /// From a handle to a subclass.
    template <class U>
        requires(!std::is_same_v<U, T> && std::is_convertible_v<U*, T*>)
    Handle(const Handle<U>& other) : Handle(other.get()) {}

    /// The target, or null if it is gone.
    T* get() const { return *this ? target_ : nullptr; }
    /// Whether the target is still there.
    explicit operator bool() const { return hub_.get() != nullptr && hub_.get()->alive; }
    /// The target. Throws if it is gone.
    T& operator*() const {
        if (!*this) detail::refuse_stale_handle();
        return *target_;
    }
    /// The target. Throws if it is gone.
    T* operator->() const { return &**this; }
    /// The same target, or none on both sides.
    friend bool operator==(const Handle& a, const Handle& b) { return a.get() == b.get(); }

private:
    T* target_ = nullptr;
    detail::HubRef hub_;
};

}  // namespace butai
