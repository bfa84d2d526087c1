find_package(GTest QUIET)
butai_require(BUTAI_TESTS GTest_FOUND "GoogleTest")
include(GoogleTest)
add_custom_target(tests) # All that ctest runs.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
target_link_libraries(test_support PUBLIC butai::testing GTest::gtest)
# The engine under test is optimized; the tests themselves compile in half the time without.
target_compile_options(test_support PUBLIC "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
set(drive "")
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(drive Z:) # Where Wine shows the files of the system that builds.
endif()
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "BUTAI_SOURCE_DIR=\"${drive}${PROJECT_SOURCE_DIR}\";BUTAI_BINARY_DIR=\"${drive}${PROJECT_BINARY_DIR}\"")
butai_warnings(test_support)
butai_unify(test_support)

if(EMSCRIPTEN)
  # For Node, on the real file system, with a page's stack. Optimizing at the link would take longer than all the tests.
  set(browser "${CMAKE_CURRENT_SOURCE_DIR}/support/browser.js")
  target_link_options(test_support INTERFACE -O0 -sASSERTIONS=0 -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=8MB "--pre-js=${browser}")
  set_property(TARGET test_support PROPERTY INTERFACE_LINK_DEPENDS "${browser}")
endif()

# Takes out of the list `variable` the sources that test what this system does not have.
function(butai_drop_foreign_tests variable)
  if(WIN32 OR EMSCRIPTEN)
    # These fork, to kill a process or to limit its files or its rights.
    list(FILTER ${variable} EXCLUDE REGEX "_fork_test\\.cpp$")
  endif()
  if(EMSCRIPTEN)
    # The web has no second process or thread, no file that is closed to its owner, no user's folder and no butai command.
    list(FILTER ${variable} EXCLUDE REGEX "/(two_games_test|unreadable_test|user_folder_test|tool/[^/]+)\\.cpp$")
  endif()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

# Makes `test_NAME` of the sources in `folder`, linked with any further arguments.
function(butai_add_tests name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  butai_drop_foreign_tests(sources)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${name} ${sources})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_libraries(test_${name} PRIVATE test_support GTest::gtest_main ${ARGN})
  butai_warnings(test_${name})
  butai_unify(test_${name})
  _butai_windows_program(test_${name})
  add_dependencies(tests test_${name})
  if(CMAKE_CROSSCOMPILING)
    # Wine and Node are slow to start, so one process runs all of a program's tests.
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800)
  else()
    gtest_discover_tests(test_${name} TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES TIMEOUT 600)
  endif()
endfunction()

file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/engine" engine/*)
foreach(module ${modules})
  butai_add_tests(${module} engine/${module} butai_internals)
endforeach()
# Its global names would clash with those of the other tests.
set_source_files_properties(engine/kit/own_names_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET test_tool)
  add_dependencies(test_tool butai_tool)
endif()
if(BUTAI_TARGET STREQUAL "windows")
  add_test(NAME resources COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/shipping/windows_resources.sh" "${CMAKE_TOOLCHAIN_FILE}")
endif()
if(CMAKE_CROSSCOMPILING)
  return() # The game is tested on other systems from its packages.
endif()
butai_add_tests(soundtrack soundtrack butai_internals)
add_subdirectory(fuzz)

file(GLOB game_folders CONFIGURE_DEPENDS game)
if(TARGET isle AND game_folders)
  butai_add_tests(game game isle)
  add_dependencies(test_game anchor-isle)
  butai_add_tests(playthrough game/story isle)
  butai_add_tests(mix game/mix isle butai_internals)
  butai_add_tests(endurance game/memory isle butai_internals)
  # After a change to the game's rules, maps or words, `./run record` makes the replay anew.
  add_test(NAME playthrough.replay
    COMMAND anchor-isle --headless --assets "${PROJECT_SOURCE_DIR}/assets"
            --replay "${CMAKE_CURRENT_SOURCE_DIR}/game/replays/story.replay")
endif()

if(TARGET anchor-isle)
  add_test(NAME content COMMAND anchor-isle --check --assets "${PROJECT_SOURCE_DIR}/assets")
  add_dependencies(tests anchor-isle)
endif()

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")

if(TARGET examples)
  butai_add_tests(examples examples)
  add_dependencies(tests examples)
  butai_add_tests(farm "${PROJECT_SOURCE_DIR}/engine/examples/farm/tests" farm_code)
  set_target_properties(test_farm PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples/kit") # Beside its assets.
  add_dependencies(test_farm example_farm)
  add_test(NAME examples.farm.content COMMAND example_farm --check)
  file(GLOB examples RELATIVE "${PROJECT_SOURCE_DIR}/engine/examples" "${PROJECT_SOURCE_DIR}/engine/examples/*.cpp")
  list(TRANSFORM examples REPLACE "\\.cpp$" "")
  foreach(example ${examples})
    add_test(NAME examples.${example}.runs
      COMMAND example_${example} --headless --steps 600 --screenshot "${PROJECT_BINARY_DIR}/examples/${example}.png")
  endforeach()
endif()
if(TARGET isle)
  add_subdirectory(pictures)
endif()
add_subdirectory(shipping)
