#include <filesystem>

#include "butai/core/files.hpp"
#include "core/native_path.hpp"
#include "support/errors.hpp"
#include "support/places.hpp"

#ifndef _WIN32
#include <sys/resource.h>

#include <csignal>

#include "support/child.hpp"
#endif

namespace butai::test {
namespace {

#ifndef _WIN32
TEST(WritingAFile, ReplacesItWholeOrNotAtAll) {
    const TempFolder folder;
    const std::string path = folder.write("a.txt", "old and long");
    files::write(path, "new");
    const auto fill_disk = [] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit two_bytes{2, 2};
        setrlimit(RLIMIT_FSIZE, &two_bytes);
    };
    EXPECT_TRUE(says(error_in_child(fill_disk, [&] { files::write(path, "newer"); }), {"a.txt", "cannot be written"}));
    EXPECT_EQ(files::read(path), "new");
    EXPECT_EQ(detail::names_in(folder.path()).size(), 1U);
}
#endif

TEST(WritingAFile, SparesAFileThatHasItsDraftsName) {
    const TempFolder folder;
    const std::string other = folder.write("a.png.part", "half a download");
    files::write(folder.path("a.png"), "new");
    EXPECT_EQ(files::read(other), "half a download");
    EXPECT_EQ(files::read(folder.path("a.png")), "new");
    EXPECT_EQ(detail::names_in(folder.path()).size(), 2U);
}

TEST(WritingAFile, KeepsItsPermissionsAndRefusesAReadOnlyOne) {
    using std::filesystem::perms;
    const TempFolder folder;
    const std::string file = folder.write("a.txt", "old");
    std::filesystem::permissions(file, perms::owner_read);
    EXPECT_ERROR(files::write(file, "new"), "a.txt", "read-only");
    EXPECT_EQ(files::read(file), "old");
    std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
    const perms before = std::filesystem::status(file).permissions();
    files::write(file, "new");
    EXPECT_EQ(std::filesystem::status(file).permissions(), before);
}

}  // namespace
}  // namespace butai::test
