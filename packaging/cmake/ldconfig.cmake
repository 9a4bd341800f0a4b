# In a system directory such as /usr/local/lib, the loader finds only what is in its cache.
get_filename_component(frogjump_libdir "${frogjump_libdir}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
# Debian's su leaves these directories out of the PATH. CMAKE_PREFIX_PATH may name another machine's files.
find_program(frogjump_ldconfig ldconfig PATHS /sbin /usr/sbin NO_CMAKE_ENVIRONMENT_PATH)
execute_process(COMMAND "${frogjump_ldconfig}" -N -X -v OUTPUT_VARIABLE frogjump_listing ERROR_QUIET)
string(FIND "\n${frogjump_listing}" "\n${frogjump_libdir}:" frogjump_place)
if("$ENV{DESTDIR}" STREQUAL "" AND frogjump_place GREATER -1)
  execute_process(COMMAND "${frogjump_ldconfig}" RESULT_VARIABLE frogjump_failed)
  if(frogjump_failed)
    message("frogjump: run ldconfig as root, to update the loader's cache.")
  endif()
endif()
