if(RUINBOLT_SANITIZE OR RUINBOLT_FUZZ)
  # Each of an arena's allocations gets a block of its own, so that AddressSanitizer sees where it ends.
  target_compile_definitions(base PRIVATE ARENA_BLOCK_SIZE=0)
endif()

file(GLOB sources CONFIGURE_DEPENDS mutate*.c rig.c target*.c)
add_library(targets STATIC ${sources})
target_link_libraries(targets PUBLIC support)
target_compile_definitions(targets PRIVATE FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
foreach(test IN ITEMS extremes floods inputs packets)
  target_link_libraries(fuzz_${test} PRIVATE targets)
endforeach()

if(RUINBOLT_FUZZ)
  # Tracing comparisons helps to guess bytes, but doubles the cost of a tick.
  foreach(layer IN ITEMS base collide defs voxel level maps nav game bots match render ui app)
    target_compile_options(${layer} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
  add_executable(ruinbolt-fuzz fuzzer.c)
  target_link_options(ruinbolt-fuzz PRIVATE -fsanitize=fuzzer)
  target_compile_options(targets PRIVATE -fno-sanitize=fuzzer-no-link) # only the game's coverage counts
  set_target_properties(ruinbolt-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
  add_library(ruinbolt-fuzz OBJECT fuzzer.c) # so that the compiler and the linter see it
endif()
target_link_libraries(ruinbolt-fuzz PRIVATE targets)
