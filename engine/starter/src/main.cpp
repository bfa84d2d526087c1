#include "game.hpp"

int main(int argc, char** argv) { return butai::run(argc, argv, game_options(), set_up); }
