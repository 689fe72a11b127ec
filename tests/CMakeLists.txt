pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(support PUBLIC RUINBOLT_HOME="${RUINBOLT_HOME}")
target_link_libraries(support PUBLIC app PkgConfig::cmocka)

# Each LAYER/test_NAME.c is one cmocka program. It exits with 77 to say that it was skipped.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(ruinbolt-bench ${sources})
target_link_libraries(ruinbolt-bench PRIVATE support)
set_target_properties(ruinbolt-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
