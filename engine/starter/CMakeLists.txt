cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug or Release")
project(starter-game VERSION 0.1.0 LANGUAGES CXX)

set(BUTAI_GIT "$ENV{BUTAI_GIT}" CACHE STRING "The git URL to fetch Butai from; empty uses the installed one")
if(BUTAI_GIT)
  include(FetchContent)
  FetchContent_Declare(butai GIT_REPOSITORY "${BUTAI_GIT}" GIT_TAG HEAD) # Pin a commit before you ship.
  FetchContent_MakeAvailable(butai)
else()
  find_package(butai REQUIRED)
endif()

enable_testing()
butai_add_game(starter-game TITLE "Starter Game" ICON assets/icon.png
  MAIN src/main.cpp
  SOURCES src/coin.cpp src/game.cpp src/hero.cpp src/meadow.cpp src/slime.cpp src/villager.cpp
  TESTS tests/game_test.cpp)
