#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

#include "butai/scene/actor.hpp"

namespace butai {

namespace detail {

/// Actors, with a null in place of each that has gone.
struct ActorVector : std::vector<Actor*> {
    std::size_t first_in_play = 0;  ///< None before this index is.
};
using ActorList = std::shared_ptr<ActorVector>;

inline bool in_play(const Actor* actor) { return actor != nullptr && !actor->released(); }

}  // namespace detail

/// The actors that a search of a scene found, as a range of `T&`. It may be walked while actors are spawned and
/// released, and skips the released. Do not keep it past the step.
template <class T>
class Found {
public:
    /// Walks the actors that are still in play.
    class Iterator {
    public:
        ///@{
        /// What a forward iterator has.
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = T*;
        using reference = T&;

        Iterator() = default;
        T& operator*() const { return static_cast<T&>(**at_); }
        T* operator->() const { return &**this; }
        Iterator& operator++() { return *this = Iterator(at_ + 1, end_); }
        Iterator operator++(int) { return std::exchange(*this, Iterator(at_ + 1, end_)); }
        bool operator==(const Iterator&) const = default;
        ///@}

    private:
        friend class Found;
        Iterator(Actor* const* at, Actor* const* end) : at_(at), end_(end) {
            while (at_ != end_ && !detail::in_play(*at_)) ++at_;
        }
        Actor* const* at_ = nullptr;
        Actor* const* end_ = nullptr;
    };

    /// The first actor.
    Iterator begin() const { return {list_->data() + list_->first_in_play, list_->data() + list_->size()}; }
    /// Past the last actor.
    Iterator end() const { return {list_->data() + list_->size(), list_->data() + list_->size()}; }
    /// True if there is none.
    bool empty() const { return begin() == end(); }
    /// How many there are. It counts them.
    int count() const { return static_cast<int>(std::distance(begin(), end())); }
    /// The first, or null.
    T* first() const { return empty() ? nullptr : &*begin(); }

private:
    friend class Scene;
    explicit Found(detail::ActorList list) : list_(std::move(list)) {}

    detail::ActorList list_;
};

}  // namespace butai
