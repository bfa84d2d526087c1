#include "support/errors.hpp"

namespace butai::test {

::testing::AssertionResult says(std::string_view text, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        if (text.find(part) == std::string_view::npos) {
            return ::testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
        }
    }
    return ::testing::AssertionSuccess();
}

}  // namespace butai::test
