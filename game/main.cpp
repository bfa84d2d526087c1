#include <butai/loop/run.hpp>

#include "isle.hpp"

int main(int argc, char** argv) { return butai::run(argc, argv, isle::options(), isle::set_up); }
