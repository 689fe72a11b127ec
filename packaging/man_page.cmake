# Fills in ruinbolt.6.in from the program's --help, so that the two cannot disagree.
function(write_man_page program version compressed)
  execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^Usage:(.*[^\n])\n\n(  -.*[^\n])\n\nExit status: ([^\n]*)" whole "${help}")
  if(NOT whole)
    message(FATAL_ERROR "--help is no longer commands, options and the exit status")
  endif()
  set(commands "${CMAKE_MATCH_1}")
  set(options "${CMAKE_MATCH_2}")
  set(statuses "${CMAKE_MATCH_3}")

  # A line is a term, then two spaces or more, then its meaning.
  foreach(part IN ITEMS commands options)
    string(REGEX REPLACE "\n +" "\n.TP\n.B " text "\n${${part}}")
    string(REGEX REPLACE "  +" "\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(STRIP "${text}" ${part})
  endforeach()

  get_filename_component(folder "${compressed}" DIRECTORY)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ruinbolt.6.in" "${folder}/ruinbolt.6" @ONLY)
  file(REMOVE "${compressed}") # an earlier install may have left one that belongs to root
  file(ARCHIVE_CREATE OUTPUT "${compressed}" PATHS "${folder}/ruinbolt.6" FORMAT raw COMPRESSION GZip)
endfunction()
