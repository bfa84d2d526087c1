#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

namespace butai {

class EventDispatcher;

namespace detail {

struct Listener;

/// What a dispatcher shares with its handles and subscriptions. It is counted, so it can outlive the dispatcher.
struct Hub {
    Listener* first = nullptr;
    Listener* last = nullptr;
    std::uint32_t references = 0;
    std::uint32_t next_id = 1;
    std::uint32_t listeners = 0;
    std::uint32_t sweep_at = 16;
    std::uint16_t emitting = 0;
    bool has_canceled = false;
    bool alive = true;
};

class HubRef {
public:
    HubRef() = default;
    explicit HubRef(Hub* hub) : hub_(hub) {
        if (hub_ != nullptr) ++hub_->references;
    }
    HubRef(const HubRef& other) : HubRef(other.hub_) {}
    HubRef(HubRef&& other) noexcept : hub_(std::exchange(other.hub_, nullptr)) {}
    HubRef& operator=(HubRef other) noexcept { return std::swap(hub_, other.hub_), *this; }
    ~HubRef() {
        if (hub_ != nullptr && --hub_->references == 0) destroy(hub_);
    }
    Hub* get() const { return hub_; }
    bool alive() const { return hub_ != nullptr && hub_->alive; }

private:
    static void destroy(Hub* hub);
    Hub* hub_ = nullptr;
};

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
    T* get() const { return hub_.alive() ? target_ : nullptr; }
    /// Whether the target is still there.
    explicit operator bool() const { return hub_.alive(); }
    /// The target. Throws if it is gone.
    T& operator*() const {
        if (!hub_.alive()) detail::refuse_stale_handle();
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
