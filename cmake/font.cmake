# The default font: efont's b14, unpacked because that opens five times faster, and installed with its licence.

find_file(BUTAI_FONT b14.pcf.gz
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES X11/misc misc efont-unicode japanese/efont-unicode-bdf
  DOC "efont's b14.pcf.gz, the default font" NO_DEFAULT_PATH)
find_file(BUTAI_FONT_LICENSE NAMES copyright COPYRIGHT
  PATHS /usr/share/doc/xfonts-efont-unicode /usr/share/licenses/efont-unicode-bdf
  DOC "The licence of the default font" NO_DEFAULT_PATH)
find_program(BUTAI_GZIP gzip)

set(font_folder "${PROJECT_BINARY_DIR}/share/butai/fonts")
set(system_font "")
if(BUTAI_FONT AND BUTAI_GZIP)
  set(system_font "${BUTAI_FONT}")
  add_custom_command(OUTPUT "${font_folder}/efont-b14.pcf"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${font_folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${BUTAI_FONT}" "${font_folder}/efont-b14.pcf.gz"
    COMMAND "${BUTAI_GZIP}" -d -f "${font_folder}/efont-b14.pcf.gz"
    DEPENDS "${BUTAI_FONT}" COMMENT "Unpacking the default font" VERBATIM)
  target_sources(butai PRIVATE "${font_folder}/efont-b14.pcf")
  if(BUTAI_FONT_LICENSE)
    configure_file("${BUTAI_FONT_LICENSE}" "${font_folder}/efont-b14-license.txt" COPYONLY)
    if(BUTAI_INSTALL)
      install(DIRECTORY "${font_folder}" DESTINATION "${CMAKE_INSTALL_DATADIR}/butai")
    endif()
  else()
    message(WARNING "The default font will not be installed without its licence: set BUTAI_FONT_LICENSE")
  endif()
else()
  message(STATUS "No default font, so text is ASCII only: install xfonts-efont-unicode and gzip, or set BUTAI_FONT")
endif()

set_property(SOURCE src/graphics/default_font.cpp APPEND PROPERTY COMPILE_DEFINITIONS
  "BUTAI_FONT_BUILT=\"${font_folder}\""
  "BUTAI_FONT_INSTALLED=\"${CMAKE_INSTALL_FULL_DATADIR}/butai/fonts\""
  "BUTAI_FONT_SYSTEM=\"${system_font}\"")
