#ifdef __linux__

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>

#include "platform/system_paths.hpp"
#include "support/places.hpp"

namespace butai::test {
namespace {

// Sets or unsets an environment variable while it lives.
struct Variable {
    Variable(const char* variable, const char* value) : name(variable) {
        if (const char* old = std::getenv(name)) before = old;
        put(value);
    }
    Variable(const Variable&) = delete;
    ~Variable() { put(before ? before->c_str() : nullptr); }
    void put(const char* value) const { value != nullptr ? setenv(name, value, 1) : unsetenv(name); }
    const char* name;
    std::optional<std::string> before;
};

TEST(UserFolder, IsOneFolderUnderTheUsersDataWhateverTheTitle) {
    const TempFolder data;
    const Variable xdg("XDG_DATA_HOME", data.path().c_str());
    EXPECT_EQ(detail::user_folder("勇者 Isle"), data.path("勇者 Isle/"));
    EXPECT_EQ(detail::user_folder("Isle: in/out..."), data.path("Isle_ in_out/"));
    EXPECT_EQ(detail::user_folder(".."), data.path("Butai/"));
}

TEST(UserFolder, IsEmptyWithoutAHome) {
    const Variable xdg("XDG_DATA_HOME", nullptr);
    const Variable home("HOME", nullptr);
    EXPECT_EQ(detail::user_folder("Isle"), "");
}

}  // namespace
}  // namespace butai::test

#endif
