# What `./run screenshots` runs. It is built with the tests, so that it keeps compiling, but is not one of them.
add_executable(isle-pictures film.cpp main.cpp views.cpp)
set_target_properties(isle-pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(isle-pictures PRIVATE isle butai::testing)
target_compile_definitions(isle-pictures PRIVATE "ISLE_ASSETS=\"${PROJECT_SOURCE_DIR}/assets\""
                           "ISLE_VIEWS=\"${CMAKE_CURRENT_SOURCE_DIR}/views.csv\"")
target_compile_options(isle-pictures PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>")
butai_warnings(isle-pictures)
add_dependencies(tests isle-pictures)
