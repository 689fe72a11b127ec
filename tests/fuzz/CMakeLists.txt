if(RUINBOLT_SANITIZE OR RUINBOLT_FUZZ)
  # Each of an arena's allocations gets a block of its own, so that AddressSanitizer sees where it ends.
  target_compile_definitions(base PRIVATE ARENA_BLOCK_SIZE=0)
endif()

# Without libFuzzer it is only compiled, so that the compiler and the linter see it.
add_library(fuzzer OBJECT fuzzer.c)
target_link_libraries(fuzzer PRIVATE support)
target_compile_definitions(fuzzer PRIVATE TARGET=fuzz_message)
