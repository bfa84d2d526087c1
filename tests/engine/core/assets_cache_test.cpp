#include <gtest/gtest.h>

#include "butai/core/assets.hpp"

namespace butai {
namespace {

struct DerivedData {
    explicit DerivedData(Assets& assets) : owner(&assets) {}

    Assets* owner;
    int uses = 0;
};

TEST(AssetCache, IsMadeOnceForEachAssets) {
    Assets first;
    Assets second;
    ++first.cache<DerivedData>().uses;
    EXPECT_EQ(first.cache<DerivedData>().uses, 1);
    EXPECT_EQ(first.cache<DerivedData>().owner, &first);
    EXPECT_EQ(second.cache<DerivedData>().uses, 0);
}

}  // namespace
}  // namespace butai
