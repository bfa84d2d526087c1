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
