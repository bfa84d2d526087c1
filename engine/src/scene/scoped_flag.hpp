#pragma once

#include <utility>

namespace butai::detail {

/// Keeps a flag true for the length of a scope, however that ends.
class ScopedFlag {
public:
    explicit ScopedFlag(bool& flag) : flag_(flag), before_(std::exchange(flag, true)) {}
    ScopedFlag(const ScopedFlag&) = delete;
    ScopedFlag& operator=(const ScopedFlag&) = delete;
    ~ScopedFlag() { flag_ = before_; }

private:
    bool& flag_;
    bool before_;
};

}  // namespace butai::detail
