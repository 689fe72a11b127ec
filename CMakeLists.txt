cmake_minimum_required(VERSION 3.22)
project(Ruinbolt VERSION 1.0.0 LANGUAGES C)

option(RUINBOLT_TESTS "Build the tests and benchmarks" OFF)
option(RUINBOLT_STRICT "Treat warnings as errors" OFF)
option(RUINBOLT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RUINBOLT_FUZZ "Build ruinbolt-fuzz, with the sanitizers; needs clang and RUINBOLT_TESTS" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_DEFAULT_SOURCE CGLM_USE_ANONYMOUS_STRUCT=1
                        SDL_DISABLE_IMMINTRIN_H) # unused, and most of the time that SDL.h takes to compile
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
                    -Wno-format-nonliteral -Wno-missing-field-initializers -Wno-missing-braces -fno-math-errno
                    -ffp-contract=off) # fused multiply-adds would make the world's hash depend on the compiler
if(RUINBOLT_STRICT)
  add_compile_options(-Werror)
endif()
if(RUINBOLT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(RUINBOLT_SANITIZE OR RUINBOLT_FUZZ)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} $<IF:$<CONFIG:Debug>,-g,-g1> -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

find_package(PkgConfig REQUIRED)
find_package(GLEW REQUIRED)
find_package(OpenGL REQUIRED)
foreach(package IN ITEMS libxml-2.0 physfs stb assimp libxxhash libcjson zlib libenet sdl2 SDL2_mixer)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
pkg_check_modules(cglm REQUIRED cglm) # only its headers are used

include(GNUInstallDirs)
add_subdirectory(src)

# Until it is installed, the program has its files in share/, beside itself. They are links, so an edit needs no rebuild.
find_file(RUINBOLT_PLAIN_FONT DejaVuSerif-Bold.ttf REQUIRED
          PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu-serif-fonts share/fonts/TTF)
find_file(RUINBOLT_TITLE_FONT NAMES EBGaramond12-Regular.otf EBGaramond-Regular.otf REQUIRED
          PATH_SUFFIXES share/fonts/opentype/ebgaramond share/fonts/ebgaramond share/fonts/OTF)
find_file(RUINBOLT_SANS_FONT DejaVuSans.ttf REQUIRED
          PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
set(RUINBOLT_HOME ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${RUINBOLT_HOME}/fonts)
file(CREATE_LINK ${RUINBOLT_PLAIN_FONT} ${RUINBOLT_HOME}/fonts/plain.ttf SYMBOLIC)
file(CREATE_LINK ${RUINBOLT_TITLE_FONT} ${RUINBOLT_HOME}/fonts/title.otf SYMBOLIC)
file(CREATE_LINK ${RUINBOLT_SANS_FONT} ${RUINBOLT_HOME}/fonts/sans.ttf SYMBOLIC)
foreach(folder IN ITEMS assets data shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${RUINBOLT_HOME}/${folder} SYMBOLIC)
endforeach()

add_subdirectory(packaging)

if(RUINBOLT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
