#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace butai {

namespace detail {

inline constexpr std::uint64_t fnv_basis = 0xcbf29ce484222325;
constexpr std::uint64_t fnv_step(std::uint64_t hash, char c) {
    return (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
}
// A fold and not a loop, so that an optimizer reduces a literal to its hash.
template <std::size_t... I>
constexpr std::uint64_t fnv_unrolled([[maybe_unused]] const char* text, std::index_sequence<I...>) {
    std::uint64_t hash = fnv_basis;
    ((hash = text[I] != 0 ? fnv_step(hash, text[I]) : hash), ...);
    return hash;
}

}  // namespace detail

/// A tag, an action's name or a file's: text that compares as one integer.
/// A literal is hashed by the compiler and costs nothing; other text is hashed and copied once.
class Name {
public:
    /// The empty name.
    constexpr Name() = default;
    /// From a string literal, which it points to.
    template <std::size_t N>
    constexpr Name(const char (&literal)[N])
        : hash_(detail::fnv_unrolled(literal, std::make_index_sequence<N - 1>{})), text_(literal) {}
    /// From any other text, which it copies.
    template <class Text>
        requires(std::is_convertible_v<Text, std::string_view> &&
                 !(std::is_array_v<std::remove_reference_t<Text>> && std::is_const_v<std::remove_reference_t<Text>>))
    Name(Text&& text) {  // NOLINT(bugprone-forwarding-reference-overload): a Name is no string_view
        own(text);
    }

    ///@{
    /// Copying and moving.
    constexpr Name(const Name& other) : hash_(other.hash_), text_(other.text_) {
        if (other.owned_) own(other.text_);
    }
    constexpr Name(Name&& other) noexcept { swap(other); }
    constexpr Name& operator=(Name other) noexcept {
        swap(other);
        return *this;
    }
    constexpr ~Name() {
        if (owned_) drop();
    }
    ///@}

    /// The text.
    constexpr std::string_view text() const { return text_; }
    /// A copy of the text.
    std::string str() const { return text_; }
    /// Its 64-bit FNV-1a hash, the same everywhere.
    constexpr std::uint64_t hash() const { return hash_; }
    /// True for the empty name.
    constexpr bool empty() const { return hash_ == detail::fnv_basis; }
    /// Compares the hashes.
    friend constexpr bool operator==(const Name& a, const Name& b) { return a.hash_ == b.hash_; }
    /// Orders by the text, so that a name can be the key of a `std::map`.
    friend constexpr std::strong_ordering operator<=>(const Name& a, const Name& b) { return a.text() <=> b.text(); }
    /// Prints the text.
    friend std::ostream& operator<<(std::ostream& out, const Name& name);

private:
    void own(std::string_view text);
    void drop();
    constexpr void swap(Name& other) noexcept {
        std::swap(hash_, other.hash_);
        std::swap(text_, other.text_);
        std::swap(owned_, other.owned_);
    }

    std::uint64_t hash_ = detail::fnv_basis;
    const char* text_ = "";
    bool owned_ = false;
};

}  // namespace butai
