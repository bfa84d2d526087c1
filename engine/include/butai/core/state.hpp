#pragma once

#include <memory>

#include "butai/core/fields.hpp"
#include "butai/core/type_key.hpp"

namespace butai {

/// A struct that `state<T>()` can keep: it has defaults, a key that names it in saves, and a list of its members.
///
///     struct Purse {
///         static constexpr auto key = "purse";
///         int coins = 0;
///         void fields(Fields& field) { field("coins", coins); }
///     };
///
/// Keys that start with `butai.` are the engine's.
template <class T>
concept SavedState =
    std::is_default_constructible_v<T> && detail::HasFields<T> && requires { std::string_view(T::key); };

/// Everything that outlives a scene: one object of each type, made on first use. It is what a save holds.
class StateStore {
public:
    /// The one `T`. The reference stays valid as long as the store, across `assign` too.
    template <SavedState T>
    T& get() {
        Slot<T>& found = slot<T>();
        found.changeable = true;
        return found.object;
    }
    /// The one `T`, to look at. Looking changes neither the tree nor its hash.
    template <SavedState T>
    const T& get() const {
        return slot<T>().object;
    }

    /// Every state under its key, with what `assign` brought that no type has asked for.
    Value to_value() const;
    /// Replaces everything by `tree`; what it lacks returns to its default. If it throws, nothing has changed.
    void assign(const Value& tree);
    /// Returns every state to its default, as for a new game.
    void reset() { assign(Value::Map{}); }
    /// How many times everything has been replaced, by a load or a new game.
    int assignments() const { return assignments_; }

private:
    struct Entry {
        Entry() = default;
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;
        virtual ~Entry() = default;
        virtual Value write() const = 0;
        /// Reads a new object from `value`, or from nothing, and keeps it only if `commit`.
        virtual void read(const Value* value, bool commit) = 0;

        detail::TypeKey type = nullptr;
        std::string key;
        bool changeable = false;
    };

    template <class T>
    struct Slot final : Entry {
        Value write() const override { return butai::to_value(object); }
        void read(const Value* value, bool commit) override {
            T fresh{};
            if (value != nullptr) from_value(*value, fresh);
            if (commit) object = std::move(fresh);
        }
        T object{};
    };

    template <class T>
    Slot<T>& slot() const {
        Entry* entry = find(detail::type_key<T>());
        if (entry == nullptr) entry = add(std::make_unique<Slot<T>>(), detail::type_key<T>(), T::key);
        return static_cast<Slot<T>&>(*entry);
    }
    Entry* find(detail::TypeKey type) const;
    Entry* add(std::unique_ptr<Entry> entry, detail::TypeKey type, std::string_view key) const;
    static void read(Entry& entry, const Value& tree, bool commit);

    mutable std::vector<std::unique_ptr<Entry>> entries_;
    Value assigned_ = Value::Map{};
    int assignments_ = 0;
};

}  // namespace butai
