file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)

add_library(nimbridge_resources STATIC icons/nimbridge.svg)
set_target_properties(nimbridge_resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(nimbridge_resources PRIVATE Qt6::Core)
qt_add_resources(nimbridge_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
qt_add_resources(nimbridge_resources icons PREFIX / FILES icons/nimbridge.svg icons/close.svg)

qt_add_resources(nimbridge_resources web PREFIX / FILES web/page.css web/page.js)

file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*/*.md)
qt_add_resources(nimbridge_resources lessons PREFIX / FILES ${lessons})

# Brings the translation files up to date with the source.
set(update_options -silent -no-obsolete -locations none -I . app ui)
set(NIMBRIDGE_LUPDATE_OPTIONS ${update_options} PARENT_SCOPE)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${update_options} -ts ${translations}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
