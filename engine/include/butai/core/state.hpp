#pragma once

#include <memory>

#include "butai/core/fields.hpp"
#include "butai/core/random.hpp"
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

namespace detail {

/// The base of a state that is too large to write for each hash. It has `hash()`, and `format_1_tree()`.
struct PackedState {};

}  // namespace detail

/// Everything that outlives a scene: one object of each type, made on first use, and the random numbers.
/// It is what a save holds.
class StateStore {
public:
    /// Which types a tree must fit.
    enum class Check : std::uint8_t {
        used_types,  ///< Those that this store has been asked for. Any other throws at its first use.
        all_types,   ///< All that the program asks for anywhere. Of several with one key, one must fit.
    };

    /// The one `T`. The reference stays valid as long as the store, across `assign` too.
    template <SavedState T>
    T& get() {
        Slot<T>& found = slot<T>();
        found.changeable = true;
        return found.object;
    }
    /// The one `T`, to look at. Looking does not change the tree.
    template <SavedState T>
    const T& get() const {
        return slot<T>().object;
    }
    Random& random() { return random_; }              ///< Saves hold them; `assign` and `reset` leave them alone.
    const Random& random() const { return random_; }  ///< Their state.

    /// Every state under its key, with the states and fields that `assign` brought and no type has asked for.
    /// In a list, such a field follows its element, which is recognized if it is unchanged, or else by its `id`, its
    /// `name` or its texts, or else by its place if nothing has moved.
    Value to_value() const;
    /// Replaces every state by `tree`; what it lacks returns to its default. If it throws, nothing has changed.
    void assign(const Value& tree, Check check = Check::used_types);
    /// Returns every state to its default, as for a new game.
    void reset() { assign(Value::Map{}); }
    /// How many times everything has been replaced, by a load or a new game.
    int assignments() const { return assignments_; }
    /// A hash of every state. One that is at its default counts as one that was never used.
    std::uint64_t hash() const;

    /// For playing a replay of format 1: from now on states are written, hashed and saved as that format expects.
    void follow_format_1() { format_1_ = true; }
    /// Whether `follow_format_1` was called.
    bool follows_format_1() const { return format_1_; }

private:
    struct Entry {
        Entry(detail::TypeKey state_type, std::string_view state_key) : type(state_type), key(state_key) {}
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;
        virtual ~Entry() = default;
        /// A new entry of this type, at its default.
        virtual std::unique_ptr<Entry> blank() const = 0;
        virtual void read(const Value& value) = 0;
        /// Moves in the object of `other`, which is of this type.
        virtual void take(Entry& other) = 0;
        virtual Value write(bool format_1) const = 0;
        virtual std::uint64_t hash() const = 0;

        detail::TypeKey type;
        std::string key;
        detail::UnknownFields unknown;
        std::optional<std::uint64_t> default_hash;
        bool used = false;  // Else it was made only to check and hash a tree.
        bool changeable = false;
    };

    template <class T>
    struct Slot final : Entry {
        static constexpr bool packed = std::is_base_of_v<detail::PackedState, T>;

        Slot() : Entry(detail::type_key<T>(), T::key) {}
        static std::string_view key_of_type() { return T::key; }
        static std::unique_ptr<Entry> make() { return std::make_unique<Slot>(); }
        std::unique_ptr<Entry> blank() const override { return make(); }
        void read(const Value& value) override { detail::read_value(value, object, &unknown); }
        void take(Entry& other) override {
            object = std::move(static_cast<Slot&>(other).object);
            unknown = std::move(other.unknown);
        }
        Value write(bool format_1) const override {
            if constexpr (packed) {
                if (format_1) return object.format_1_tree();
            }
            Value tree = butai::to_value(object);
            if (!format_1) unknown.put_back(tree);
            return tree;
        }
        std::uint64_t hash() const override {
            if constexpr (packed) {
                return object.hash();
            } else {
                return write(false).hash();
            }
        }

        T object = T();
    };

    // A link in the list of the program's state types, which is complete before `main` starts.
    struct Listing {
        Listing(std::string_view (*key_of_type)(), std::unique_ptr<Entry> (*make_entry)()) noexcept;

        static const Listing* first;
        std::string_view (*key)();
        std::unique_ptr<Entry> (*make)();
        const Listing* next;
    };
    template <class T>
    struct Listed {
        static inline const Listing listing{&Slot<T>::key_of_type, &Slot<T>::make};
    };

    template <class T>
    Slot<T>& slot() const {
        static_cast<void>(&Listed<T>::listing);
        Entry* entry = find(detail::type_key<T>());
        if (entry == nullptr) entry = add(Slot<T>::make());
        return static_cast<Slot<T>&>(*entry);
    }
    Entry* find(detail::TypeKey type) const;
    Entry* add(std::unique_ptr<Entry> entry) const;
    static std::unique_ptr<Entry> read(std::unique_ptr<Entry> entry, const Value& tree);
    static std::unique_ptr<Entry> read_unused(std::string_view key, const Value& tree, Check check);

    mutable std::vector<std::unique_ptr<Entry>> entries_;
    Value assigned_ = Value::Map{};
    int assignments_ = 0;
    Random random_ = Random();
    bool format_1_ = false;
};

}  // namespace butai
