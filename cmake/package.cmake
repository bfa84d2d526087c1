# CPack reads this once for each kind of package. A .deb has the system's layout; an archive is one plain folder.
set(component "${CPACK_PACKAGE_NAME}")
if(NOT CPACK_GENERATOR MATCHES "^(DEB|RPM)$")
  string(APPEND component -archive)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_BUTAI_BUILD_FOLDER};${CPACK_PACKAGE_NAME};${component};/")
