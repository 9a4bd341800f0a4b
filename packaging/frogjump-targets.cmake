# Defines frogjump::frogjump and frogjump::static, for an installed package and for the source
# tree alike. Any further argument, such as GLOBAL, goes to add_library.
function(_frogjump_add_targets libdir includedir shared soname static_libs)
  add_library(frogjump::frogjump SHARED IMPORTED ${ARGN})
  set_target_properties(frogjump::frogjump PROPERTIES
    IMPORTED_LOCATION "${libdir}/${shared}"
    IMPORTED_SONAME "${soname}"
    INTERFACE_INCLUDE_DIRECTORIES "${includedir}")

  string(REPLACE " " ";" static_libs "${static_libs}")
  add_library(frogjump::static STATIC IMPORTED ${ARGN})
  set_target_properties(frogjump::static PROPERTIES
    IMPORTED_LOCATION "${libdir}/libfrogjump.a"
    INTERFACE_INCLUDE_DIRECTORIES "${includedir}"
    INTERFACE_LINK_LIBRARIES "${static_libs}")
endfunction()
