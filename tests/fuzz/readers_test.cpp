#include "readers.hpp"

#include <gtest/gtest.h>

namespace butai::fuzz {
namespace {

using EachReader = ::testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(Fuzz, EachReader, ::testing::Range(std::size_t{0}, readers.size()),
                         [](const auto& test) { return std::string(readers[test.param]->name); });

// A seed that is refused, or passed over, would leave the fuzzer at the reader's door.
TEST_P(EachReader, TakesItsSeeds) {
    const Reader& reader = *readers[GetParam()];
    ASSERT_FALSE(reader.seeds().empty());
    for (const std::string& seed : reader.seeds()) {
        EXPECT_EQ(try_input(reader, seed), "");
        EXPECT_FALSE((&reader == &maps || &reader == &sheets) && leaves_stage(seed)) << seed;
    }
    EXPECT_NE(try_input(reader, "\xFF is no text"), "");
}

TEST_P(EachReader, TakesOrRefusesInOneLineWhatOnceBrokeIt) {
    const Reader& reader = *readers[GetParam()];
    ASSERT_FALSE(kept_inputs(reader).empty());
    for (const std::string& input : kept_inputs(reader)) EXPECT_NO_THROW(try_input(reader, input)) << input;
}

}  // namespace
}  // namespace butai::fuzz
