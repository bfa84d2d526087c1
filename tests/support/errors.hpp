#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

#include "butai/core/error.hpp"

namespace butai::test {

/// Succeeds if `text` holds each of `parts`.
::testing::AssertionResult says(std::string_view text, std::initializer_list<std::string_view> parts);

/// The text of the `Error` that `action` throws, or "(no error)".
template <class Action>
std::string error_of(Action&& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

}  // namespace butai::test

/// Expects `statement` to throw an `Error` whose text holds each of the further arguments.
#define EXPECT_ERROR(statement, ...) \
    EXPECT_TRUE(::butai::test::says(::butai::test::error_of([&] { static_cast<void>(statement); }), {__VA_ARGS__}))
