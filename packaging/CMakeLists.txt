# What `cmake --install` puts where, and the packages that CPack makes of it.
set(home ${CMAKE_INSTALL_DATADIR}/ruinbolt)
install(TARGETS ruinbolt)
install(DIRECTORY ../assets ../data ../shaders DESTINATION ${home} REGEX "/assets/source$" EXCLUDE)

# The fonts are copied, so that the prefix works on a machine without them. Each file holds its own licence.
file(GLOB fonts RELATIVE ${RUINBOLT_HOME}/fonts ${RUINBOLT_HOME}/fonts/*)
foreach(font IN LISTS fonts)
  file(REAL_PATH ${RUINBOLT_HOME}/fonts/${font} original)
  install(FILES ${original} DESTINATION ${home}/fonts RENAME ${font})
endforeach()

set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/ruinbolt)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${manual})
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${manual})

if(UNIX)
  install(FILES ruinbolt.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
  install(FILES ../assets/icon.png DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/128x128/apps
          RENAME ruinbolt.png)
  set(man_page ${CMAKE_CURRENT_BINARY_DIR}/ruinbolt.6.gz)
  install(CODE "include(\"${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake\")
                write_man_page(\"$<TARGET_FILE:ruinbolt>\" ${PROJECT_VERSION} \"${man_page}\")")
  install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME ruinbolt)
set(CPACK_PACKAGE_FILE_NAME ruinbolt-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Ruinbolt contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fast dark-fantasy first-person shooter")
set(CPACK_PACKAGE_DESCRIPTION
    "It has a campaign, walls that break and fall, a roguelike, matches against
bots or friends, and a map editor. It also plays Doom WADs, and needs no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see these: SDL loads GL and EGL as it runs, and a WAD's music needs instruments.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, timgm6mb-soundfont | sf3-soundfont-gm")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "freedoom, freedm")
include(CPack)
