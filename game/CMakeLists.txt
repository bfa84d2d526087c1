# Anchor Isle. All but `main` is a library, so that the tests play the same game.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(isle STATIC ${sources})
target_include_directories(isle PUBLIC .)
target_link_libraries(isle PUBLIC butai::butai)
butai_warnings(isle)
butai_unify(isle)
if(EMSCRIPTEN)
  target_compile_options(isle PRIVATE -Oz) # A player waits for every byte of a page.
elseif(NOT BUTAI_TARGET)
  # The first `./run` waits for this code, which is a small part of a frame.
  target_compile_options(isle PRIVATE "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Og>")
endif()

butai_add_game(anchor-isle TITLE "Anchor Isle" DESCRIPTION "A top-down adventure with an anchor on a chain"
  MAIN main.cpp LIBRARIES isle ASSETS ../assets EXCLUDE source ICON ../assets/ui/icon.png LICENSE ../LICENSE)
butai_warnings(anchor-isle)
