# The libraries that the engine links. The installed package reads this file too, as the engine is a static library.

find_package(SDL2 2.26 REQUIRED CONFIG)
find_package(SDL2_image REQUIRED CONFIG) # No version: Debian 12's version file is broken.
find_package(SDL2_mixer REQUIRED CONFIG)
find_package(SDL2_ttf REQUIRED CONFIG)
find_package(fmt 9 REQUIRED CONFIG)
find_package(pugixml REQUIRED CONFIG)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)

set(BUTAI_LIBRARIES fmt::fmt pugixml::pugixml ZLIB::ZLIB)
foreach(library SDL2 SDL2_image SDL2_mixer SDL2_ttf)
  list(APPEND BUTAI_LIBRARIES "$<IF:$<TARGET_EXISTS:${library}::${library}>,${library}::${library},${library}::${library}-static>")
endforeach()
list(APPEND BUTAI_LIBRARIES "$<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>")

# Adds a C library for which Debian has no CMake package. Further arguments are other names of its file.
function(_butai_c_library name header debian_package)
  find_path(BUTAI_${name}_INCLUDE "${header}")
  find_library(BUTAI_${name}_LIBRARY NAMES ${name} ${ARGN})
  if(NOT BUTAI_${name}_INCLUDE OR NOT BUTAI_${name}_LIBRARY)
    message(FATAL_ERROR "Butai needs the library ${name}, with ${header}. On Debian, install ${debian_package}")
  endif()
  if(NOT TARGET butai::${name})
    add_library(butai::${name} UNKNOWN IMPORTED)
    set_target_properties(butai::${name} PROPERTIES
      IMPORTED_LOCATION "${BUTAI_${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${BUTAI_${name}_INCLUDE}")
  endif()
  set(BUTAI_LIBRARIES ${BUTAI_LIBRARIES} butai::${name} PARENT_SCOPE)
endfunction()

_butai_c_library(utf8proc utf8proc.h libutf8proc-dev utf8proc_static)
if(WIN32 AND BUTAI_utf8proc_LIBRARY MATCHES "(_static\\.lib|utf8proc\\.a)$")
  set_property(TARGET butai::utf8proc PROPERTY INTERFACE_COMPILE_DEFINITIONS UTF8PROC_STATIC)
endif()
