# Anchor Isle. All but `main` is a library, so that the tests play the same game.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(isle STATIC ${sources})
target_include_directories(isle PUBLIC .)
target_link_libraries(isle PUBLIC butai::butai)
butai_warnings(isle)

add_executable(anchor-isle main.cpp)
target_link_libraries(anchor-isle PRIVATE isle)
butai_warnings(anchor-isle)

# `butai::run` looks for the content beside the program, and then in ../share/anchor-isle.
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets" SYMBOLIC RESULT unlinked)
if(unlinked)
  message(STATUS "Start anchor-isle from ${PROJECT_SOURCE_DIR}, or with --assets: ${unlinked}")
endif()

if(BUTAI_INSTALL)
  install(TARGETS anchor-isle)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/assets" DESTINATION "${CMAKE_INSTALL_DATADIR}/anchor-isle"
          PATTERN source EXCLUDE)
endif()
