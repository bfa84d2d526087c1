#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Numbers and texts as one short text, for saves: `SIZE:BASE64`, where the Base64 is of a zlib stream of SIZE bytes.
// In those a number is LEB128, a signed one zigzag first, and a text is its length and its bytes.
namespace butai::detail {

/// The bytes that several packed texts may still hold in all.
class PackBudget {
public:
    /// Throws past the limit.
    void spend(std::size_t bytes);

private:
    std::size_t spent_ = 0;
};

class Packer {
public:
    void add_count(std::uint64_t count);
    void add_int(int number);
    void add_text(std::string_view text);
    std::string finish(PackBudget& budget) const;

private:
    std::string bytes_;
};

/// Gives back what a `Packer` took, in the same order. Every call throws if the text is damaged.
class Unpacker {
public:
    Unpacker(std::string_view text, PackBudget& budget);

    /// Throws if it is past `most`.
    std::uint32_t take_count(std::size_t most = UINT32_MAX);
    int take_int();
    std::string take_text();
    bool finished() const { return at_ == bytes_.size(); }

private:
    std::string bytes_;
    std::size_t at_ = 0;
};

}  // namespace butai::detail
