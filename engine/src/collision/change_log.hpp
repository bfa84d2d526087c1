#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace butai::detail {

/// The bodies that were changed one at a time, for an index that has to keep up. It is empty until it is started.
class ChangeLog {
public:
    void start() { started_ = true; }
    void add(std::uint32_t body) {
        if (started_) bodies_.push_back(body);
    }
    /// Empties and stops it, as every body may have moved or been renumbered.
    void reset() {
        bodies_.clear();
        started_ = false;
        ++resets_;
    }

    /// A body can be there more than once.
    std::span<const std::uint32_t> bodies() const { return bodies_; }
    std::uint64_t resets() const { return resets_; }

private:
    std::vector<std::uint32_t> bodies_;
    std::uint64_t resets_ = 0;
    bool started_ = false;
};

}  // namespace butai::detail
