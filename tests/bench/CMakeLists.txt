find_package(box2d 2.4 QUIET CONFIG)
butai_require(BUTAI_BENCH box2d_FOUND "Box2D 2.4")
# Chipmunk installs no CMake or pkg-config file.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
butai_require(BUTAI_BENCH CHIPMUNK_INCLUDE_DIR "Chipmunk's headers")
butai_require(BUTAI_BENCH CHIPMUNK_LIBRARY "Chipmunk")

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
add_executable(butai-bench ${bench_sources})
target_include_directories(butai-bench SYSTEM PRIVATE "${CHIPMUNK_INCLUDE_DIR}")
target_link_libraries(butai-bench PRIVATE butai_internals butai::testing box2d::box2d "${CHIPMUNK_LIBRARY}")
butai_warnings(butai-bench)
butai_unify(butai-bench)
