# The two targets, in a build folder and in an installation alike.

add_library(XadrezSorte::static STATIC IMPORTED)
set_target_properties(XadrezSorte::static PROPERTIES
  IMPORTED_LOCATION "${xds_library_dir}/${xds_static}"
  INTERFACE_INCLUDE_DIRECTORIES "${xds_include_dir}"
  INTERFACE_LINK_LIBRARIES "${xds_system_libraries}"
  INTERFACE_LINK_OPTIONS "${xds_link_options}")

if(NOT xds_has_shared)
  return()
endif()
add_library(XadrezSorte::shared SHARED IMPORTED)
set_target_properties(XadrezSorte::shared PROPERTIES
  IMPORTED_LOCATION "${xds_runtime_dir}/${xds_shared}"
  INTERFACE_INCLUDE_DIRECTORIES "${xds_include_dir}")
if(xds_import)
  set_target_properties(XadrezSorte::shared PROPERTIES IMPORTED_IMPLIB "${xds_library_dir}/${xds_import}")
else()
  set_target_properties(XadrezSorte::shared PROPERTIES IMPORTED_SONAME "${xds_soname}")
endif()
