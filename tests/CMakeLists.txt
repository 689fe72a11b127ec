pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${sources})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(support PUBLIC RUINBOLT_HOME="${RUINBOLT_HOME}")
target_link_libraries(support PUBLIC app PkgConfig::cmocka)

set(leak_options LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/cli/leaks.supp':print_suppressions=0)
if(RUINBOLT_SANITIZE)
  target_sources(ruinbolt PRIVATE cli/sanitizer_hooks.c)
  target_sources(support INTERFACE cli/sanitizer_hooks.c)
endif()

# Each LAYER/test_NAME.c is one cmocka program. It exits with 77 to say that it was skipped.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1_\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  target_compile_options(${name} PRIVATE -O0) # optimising a test takes longer than running it
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT ${leak_options})
endforeach()

# Each cli/test_NAME.py drives the real program, and is skipped in the same way.
find_program(RUINBOLT_PYTEST NAMES pytest-3 pytest REQUIRED)
set(python_options PYTHONDONTWRITEBYTECODE=1 PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "cli_\\1" name ${script})
  add_test(NAME ${name} COMMAND ${RUINBOLT_PYTEST} -q -p no:cacheprovider ${script}
                                --basetemp ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 COST 1 ENVIRONMENT
                       "RUINBOLT=$<TARGET_FILE:ruinbolt>;${python_options};${leak_options}")
endforeach()

# The slowest start first, so that none is left running alone at the end.
set_tests_properties(render_shaders wad_walks cli_examples cli_network cli_samples cli_autoplay PROPERTIES COST 2)

add_executable(ruinbolt-replay replay/main.c)
target_link_libraries(ruinbolt-replay PRIVATE match)
target_compile_definitions(ruinbolt-replay PRIVATE RUINBOLT_HOME="${RUINBOLT_HOME}")

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(ruinbolt-bench ${sources})
target_link_libraries(ruinbolt-bench PRIVATE support)
find_library(RUINBOLT_EMBREE embree3) # only to compare rays with
if(RUINBOLT_EMBREE)
  target_link_libraries(ruinbolt-bench PRIVATE ${RUINBOLT_EMBREE})
  set_property(SOURCE bench/rays.c PROPERTY COMPILE_DEFINITIONS RUINBOLT_HAS_EMBREE)
endif()
set_target_properties(ruinbolt-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(fuzz)
