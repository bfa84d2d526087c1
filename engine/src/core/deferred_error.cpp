#include "core/deferred_error.hpp"

namespace butai::detail {

namespace {

constexpr int deepest_nesting = 6000;  // Each level takes room on the stack.
thread_local int nesting = 0;

}  // namespace

void DeferredError::keep_current() {
    try {
        throw;
    } catch (const Runaway&) {
        if (!std::exchange(halted_, true)) first_ = std::current_exception();
    } catch (...) {
        if (!first_) first_ = std::current_exception();
    }
}

NestingGuard::NestingGuard(int cost, const char* problem) : cost_(cost) {
    if (nesting + cost > deepest_nesting) throw Runaway(problem);
    nesting += cost;
}

NestingGuard::~NestingGuard() { nesting -= cost_; }

}  // namespace butai::detail
