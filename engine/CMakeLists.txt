include("${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake")
_butai_find(nlohmann-json HEADER nlohmann/json.hpp DEBIAN nlohmann-json3-dev)
_butai_find(cli11 HEADER CLI/App.hpp DEBIAN libcli11-dev PACKAGE CLI11 TARGETS CLI11::CLI11)
_butai_find(stb HEADER stb_image.h DEBIAN libstb-dev)
_butai_find(utf8cpp HEADER utf8.h DEBIAN libutfcpp-dev)
_butai_find(fast-float HEADER fast_float/fast_float.h DEBIAN libfast-float-dev)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.cpp)
file(GLOB testing_sources CONFIGURE_DEPENDS src/testing/*.cpp)
list(REMOVE_ITEM engine_sources ${testing_sources} "")
if(BUTAI_TARGET)
  list(FILTER engine_sources EXCLUDE REGEX "/decoder_mp3\\.cpp$")
else()
  list(FILTER engine_sources EXCLUDE REGEX "/decoder_mp3_dr\\.cpp$")
endif()

add_library(butai STATIC ${engine_sources})
add_library(butai::butai ALIAS butai)
target_compile_features(butai PUBLIC cxx_std_20)
target_include_directories(butai
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE src)
target_compile_definitions(butai PRIVATE "BUTAI_VERSION=\"${PROJECT_VERSION}\"")
# Public, as a game's own arithmetic must not be fused either if its replays are to hold everywhere.
target_compile_options(butai PUBLIC
  "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>" "$<$<CXX_COMPILER_ID:MSVC>:/fp:precise;/utf-8>")
target_compile_options(butai PRIVATE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno>")
target_link_libraries(butai PRIVATE ${BUTAI_LIBRARIES}
  "$<BUILD_INTERFACE:butai::nlohmann-json;butai::cli11;butai::stb;butai::utf8cpp;butai::fast-float>")
butai_warnings(butai)
butai_unify(butai)
# These modules take little of a step's time.
file(GLOB kit_folders LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/src/kit" src/kit/*)
list(TRANSFORM kit_folders PREPEND kit_)
set(cold_modules app check devtools input kit loop platform playtest replay save text ui ${kit_folders})
if(EMSCRIPTEN)
  set(cold_level -Oz) # A player waits for every byte of a page.
  list(APPEND cold_modules audio core dialogue formats map rpg)
else()
  set(cold_level "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1>") # It compiles in two thirds of the time.
endif()
foreach(module ${cold_modules})
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/butai.dir/Unity/unity_${module}_cxx.cxx"
    PROPERTIES COMPILE_OPTIONS "${cold_level}")
endforeach()
# stb is compiled here. Unoptimized, it would make a debug build slow to start.
set_source_files_properties(src/formats/picture_codec.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2;-Wno-unused-function>")
# Unoptimized, it could not keep up with the sound device when many effects play.
set_source_files_properties(src/audio/resampler.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>")
# These loops run over every pixel of a frame, and only the highest level vectorizes them.
set_source_files_properties(src/graphics/framebuffer.cpp src/graphics/software_scaler.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3>")
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
butai_embed("${CMAKE_CURRENT_SOURCE_DIR}/kit" "${CMAKE_CURRENT_BINARY_DIR}/embedded/kit.inc")
# An object of its own, so that only a program that uses the kit's files links them.
set_source_files_properties(src/kit/files/default_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/embedded")
include("${PROJECT_SOURCE_DIR}/cmake/font.cmake")
include("${PROJECT_SOURCE_DIR}/cmake/licenses.cmake")
set_property(GLOBAL PROPERTY BUTAI_DATA "${PROJECT_BINARY_DIR}/share/butai")

add_library(butai_testing STATIC ${testing_sources})
add_library(butai::testing ALIAS butai_testing)
set_target_properties(butai_testing PROPERTIES EXPORT_NAME testing)
target_include_directories(butai_testing PRIVATE src)
target_link_libraries(butai_testing PUBLIC butai PRIVATE butai::fmt)
butai_warnings(butai_testing)
butai_unify(butai_testing)

# For this project's tests, benchmark and command, which may use private headers.
add_library(butai_internals INTERFACE)
target_include_directories(butai_internals INTERFACE src)
target_link_libraries(butai_internals INTERFACE butai ${BUTAI_LIBRARIES})

if(BUTAI_TOOL)
  file(GLOB tool_sources CONFIGURE_DEPENDS tool/*.cpp)
  add_executable(butai_tool ${tool_sources})
  set_target_properties(butai_tool PROPERTIES OUTPUT_NAME butai)
  target_compile_definitions(butai_tool PRIVATE "BUTAI_VERSION=\"${PROJECT_VERSION}\"")
  target_link_libraries(butai_tool PRIVATE butai_internals butai::cli11)
  butai_warnings(butai_tool)
  butai_unify(butai_tool)
  _butai_windows_program(butai_tool)
  butai_embed("${CMAKE_CURRENT_SOURCE_DIR}/starter" "${CMAKE_CURRENT_BINARY_DIR}/embedded/starter.inc")
  set_source_files_properties(tool/new.cpp PROPERTIES INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  # `butai package` looks here, as it does when installed.
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/butai/source")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/packaging" "${PROJECT_BINARY_DIR}/share/butai/source/packaging"
    SYMBOLIC RESULT ignored)
endif()

if(BUTAI_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/butai")
  set(data_dir "${CMAKE_INSTALL_DATADIR}/butai")
  configure_package_config_file("${PROJECT_SOURCE_DIR}/cmake/butai-config.cmake.in" butai-config.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS data_dir NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
  write_basic_package_version_file(butai-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS butai butai_testing EXPORT butai-targets)
  install(DIRECTORY include/ TYPE INCLUDE)
  install(EXPORT butai-targets NAMESPACE butai:: DESTINATION "${package_dir}")
  set(package_files dependencies.cmake game.cmake game.desktop.in package.cmake place_content.cmake)
  list(APPEND package_files web.cmake windows.cmake windows.manifest zero_byte.bin)
  list(TRANSFORM package_files PREPEND "${PROJECT_SOURCE_DIR}/cmake/")
  install(FILES ${package_files} "${CMAKE_CURRENT_BINARY_DIR}/butai-config.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/butai-config-version.cmake" DESTINATION "${package_dir}")
  install(DIRECTORY web/ DESTINATION "${package_dir}/web")
  if(BUTAI_TOOL)
    install(TARGETS butai_tool)
    # `butai package` compiles the engine for each target.
    set(source_dir share/butai/source)
    install(FILES ../CMakeLists.txt ../LICENSE DESTINATION ${source_dir})
    install(DIRECTORY ../cmake ../engine ../packaging DESTINATION ${source_dir} USE_SOURCE_PERMISSIONS
      REGEX "/(engine/(examples|starter|tool)|__pycache__)$" EXCLUDE)
    install(FILES "${BUTAI_FONT}" DESTINATION ${source_dir}/font RENAME b14.pcf.gz)
    install(FILES "${BUTAI_FONT_LICENSE}" DESTINATION ${source_dir}/font RENAME copyright)
    install(FILES "${BUTAI_DEJAVU}" DESTINATION ${source_dir}/font RENAME DejaVuSans-Bold.ttf)
    install(FILES "${BUTAI_DEJAVU_LICENSE}" DESTINATION ${source_dir}/font/dejavu RENAME copyright)
  endif()
endif()
