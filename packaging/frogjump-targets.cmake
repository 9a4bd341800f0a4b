# An argument below may be empty, which CMake 3.31 and later warn of unless this is set.
if(POLICY CMP0174)
  cmake_policy(SET CMP0174 NEW)
endif()

# Defines frogjump::frogjump and frogjump::static, for an installed package and for the source tree
# alike. File names are relative to LIBDIR. With no SHARED, both targets are the static library.
function(_frogjump_add_targets)
  cmake_parse_arguments(PARSE_ARGV 0 the ""
    "KIND;LIBDIR;INCLUDEDIR;STATIC;STATIC_LIBS;SHARED;SONAME;LINK_NAME;SCOPE" "")

  string(REPLACE " " ";" static_libs "${the_STATIC_LIBS}")
  add_library(frogjump::static STATIC IMPORTED ${the_SCOPE})
  set_target_properties(frogjump::static PROPERTIES
    IMPORTED_LOCATION "${the_LIBDIR}/${the_STATIC}"
    INTERFACE_INCLUDE_DIRECTORIES "${the_INCLUDEDIR}"
    INTERFACE_LINK_LIBRARIES "${static_libs}")

  if(NOT the_SHARED)
    add_library(frogjump::frogjump INTERFACE IMPORTED ${the_SCOPE})
    set_target_properties(frogjump::frogjump PROPERTIES INTERFACE_LINK_LIBRARIES frogjump::static)
    return()
  endif()

  get_filename_component(shared "${the_LIBDIR}/${the_SHARED}" ABSOLUTE)
  add_library(frogjump::frogjump SHARED IMPORTED ${the_SCOPE})
  set_target_properties(frogjump::frogjump PROPERTIES
    IMPORTED_LOCATION "${shared}"
    INTERFACE_INCLUDE_DIRECTORIES "${the_INCLUDEDIR}")
  if(the_KIND MATCHES "^dll$")
    set_property(TARGET frogjump::frogjump PROPERTY IMPORTED_IMPLIB "${the_LIBDIR}/${the_LINK_NAME}")
  elseif(the_KIND MATCHES "^macho$")
    set_property(TARGET frogjump::frogjump PROPERTY IMPORTED_SONAME "@rpath/${the_SONAME}")
  else()
    set_property(TARGET frogjump::frogjump PROPERTY IMPORTED_SONAME "${the_SONAME}")
  endif()
endfunction()
