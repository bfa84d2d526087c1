# In every build, a test runs each reader over its seeds and past findings.
butai_add_tests(fuzz "${CMAKE_CURRENT_SOURCE_DIR}" butai_internals)

# Only the fuzz preset links libFuzzer.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")
  file(GLOB readers CONFIGURE_DEPENDS *.cpp)
  list(FILTER readers EXCLUDE REGEX "_test\\.cpp$")
  add_executable(butai-fuzz program/main.cpp ${readers})
  target_link_libraries(butai-fuzz PRIVATE test_support butai_internals)
  target_link_options(butai-fuzz PRIVATE -fsanitize=fuzzer)
  butai_warnings(butai-fuzz)
  butai_unify(butai-fuzz)
endif()
