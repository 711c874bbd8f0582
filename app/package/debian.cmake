# What is installed with the program, and the Debian package of it. Lessons and translations are inside the program.
set(id org.nimbridge.Nimbridge)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATAROOTDIR})

# With a Qt of its own, the installed program must go on finding that one.
set_target_properties(nimbridge PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS nimbridge)
install(FILES ${desktop}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/nimbridge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/nimbridge.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/nimbridge)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/nimbridge PATTERN *.sh EXCLUDE)

# dpkg-shlibdeps finds the libraries. What it cannot see is marked `use` in the one list of packages.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/run)
file(STRINGS ${PROJECT_SOURCE_DIR}/run used REGEX "^[a-z0-9|-]+ +use ")
list(TRANSFORM used REPLACE " .*" "")
list(TRANSFORM used REPLACE "\\|" " | ")
list(JOIN used ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Nimbridge maintainers" CACHE STRING "The maintainer named in the package")
set(CPACK_PACKAGE_DESCRIPTION "Says who wins a position, shows why, plays it perfectly and exports the figure:
Nim and other heap games, games on graphs, staircase Nim, Bridg-it and the
Shannon switching game. With a course in English, Russian and Chinese.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Their triggers register the icon, the desktop entry and the file type.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, hicolor-icon-theme, shared-mime-info")
include(CPack)
