# The install, in two components: Runtime is what a program needs to start, and Development the rest.

set(libdir "${CMAKE_INSTALL_LIBDIR}")
set(cmakedir "${libdir}/cmake/frogjump")

if(shared AND kind STREQUAL "dll")
  install(PROGRAMS "${out}/${shared}" DESTINATION "${CMAKE_INSTALL_BINDIR}" COMPONENT Runtime)
  install(FILES "${out}/${link_name}" DESTINATION "${libdir}" COMPONENT Development)
elseif(shared)
  install(PROGRAMS "${out}/${shared}" "${out}/${soname}" DESTINATION "${libdir}" COMPONENT Runtime)
  install(PROGRAMS "${out}/${link_name}" DESTINATION "${libdir}" COMPONENT Development)
endif()
install(FILES "${out}/${static}" DESTINATION "${libdir}" COMPONENT Development)
install(FILES include/frogjump.h include/frogjump.hpp
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT Development)

# In a parent project, CMAKE_INSTALL_DOCDIR is the parent's own, and may hold its own LICENSE.
set(docdir "${CMAKE_INSTALL_DATAROOTDIR}/doc/frogjump")
if(is_top_project)
  set(docdir "${CMAKE_INSTALL_DOCDIR}")
endif()
install(FILES LICENSE NOTICE DESTINATION "${docdir}" COMPONENT Runtime)

include(packaging/cmake/describe.cmake)
install(FILES packaging/frogjump-targets.cmake "${PROJECT_BINARY_DIR}/frogjump-config.cmake"
  "${PROJECT_BINARY_DIR}/frogjump-config-version.cmake" DESTINATION "${cmakedir}" COMPONENT Development)
install(FILES "${PROJECT_BINARY_DIR}/frogjump.pc" DESTINATION "${libdir}/pkgconfig" COMPONENT Development)

if(shared AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  install(CODE "set(frogjump_libdir [[${libdir}]])" COMPONENT Runtime)
  install(SCRIPT packaging/cmake/ldconfig.cmake COMPONENT Runtime)
endif()
