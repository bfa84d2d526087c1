#pragma once

#include <string>
#include <vector>

namespace butai::test {

/// How a program ended.
struct Outcome {
    int status = 0;  ///< Its exit code, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
};

/// Runs a program to its end, with `input` as its standard input.
Outcome run_program(const std::vector<std::string>& words, const std::string& input = "");

}  // namespace butai::test
