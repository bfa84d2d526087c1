#pragma once

#include <cstdint>
#include <vector>

namespace butai::detail::autoplay {

/// A set of small whole numbers.
class Bits {
public:
    void set(int index) {
        const auto word = static_cast<std::size_t>(index) / 64;
        if (word >= words_.size()) words_.resize(word + 1);
        words_[word] |= std::uint64_t{1} << (index % 64);
    }
    bool has(int index) const { return (word(static_cast<std::size_t>(index) / 64) >> (index % 64) & 1) != 0; }
    int count_below(int end) const {
        int sum = 0;
        for (int index = 0; index < end; ++index) sum += has(index) ? 1 : 0;
        return sum;
    }
    int count() const { return count_below(64 * static_cast<int>(words_.size())); }
    void add(const Bits& other) {
        if (other.words_.size() > words_.size()) words_.resize(other.words_.size());
        for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
    }
    void keep_only(const Bits& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.word(i);
    }
    bool within(const Bits& other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if ((words_[i] & ~other.word(i)) != 0) return false;
        }
        return true;
    }

private:
    std::uint64_t word(std::size_t i) const { return i < words_.size() ? words_[i] : 0; }

    std::vector<std::uint64_t> words_;
};

}  // namespace butai::detail::autoplay
