# The two programs of Windows, and an installer and a zip that hold all that they need.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/nimbridge.ico)

# A program either opens a console or cannot print to one. So nimbridge.exe is for the window, and nimbridge.com, which a
# console takes first, is the same program for commands.
nimbridge_program(nimbridge_console)
set_target_properties(nimbridge_console PROPERTIES SUFFIX .com PDB_NAME nimbridge_console)
set_target_properties(nimbridge PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(nimbridge nimbridge_console)
enable_language(RC)
configure_file(${here}/nimbridge.rc.in nimbridge.rc @ONLY)
target_sources(nimbridge PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/nimbridge.rc)

install(TARGETS nimbridge nimbridge_console DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN *.sh EXCLUDE)

# `build` gathers Qt, the typefaces and their licences there. A native build uses windeployqt, and makes no package.
if(NOT NIMBRIDGE_RUNTIME)
    return()
endif()
install(DIRECTORY ${NIMBRIDGE_RUNTIME}/ DESTINATION .)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME nimbridge-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_VENDOR "The Nimbridge maintainers")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Nimbridge)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Nimbridge)
set(CPACK_PACKAGE_EXECUTABLES nimbridge Nimbridge)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
# The installer is 64-bit like the program, so a Windows that could not run one does not start the other.
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_DISPLAY_NAME Nimbridge)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALLED_ICON_NAME nimbridge.exe)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(refresh_shell "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
string(CONCAT CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX 'Software\Classes\.nimbridge' '' 'Nimbridge.Document'
    WriteRegStr SHCTX 'Software\Classes\Nimbridge.Document' '' 'Nimbridge document'
    WriteRegStr SHCTX 'Software\Classes\Nimbridge.Document\DefaultIcon' '' '$INSTDIR\nimbridge.exe,0'
    WriteRegStr SHCTX 'Software\Classes\Nimbridge.Document\shell\open\command' '' '"$INSTDIR\nimbridge.exe" "%1"'
]] ${refresh_shell})
string(CONCAT CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX 'Software\Classes\.nimbridge'
    DeleteRegKey SHCTX 'Software\Classes\Nimbridge.Document'
]] ${refresh_shell})
include(CPack)
