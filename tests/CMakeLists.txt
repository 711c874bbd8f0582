find_package(Qt6 REQUIRED COMPONENTS Test)
if(RAPIDCHECK_SOURCE)
    add_subdirectory(${RAPIDCHECK_SOURCE} rapidcheck EXCLUDE_FROM_ALL SYSTEM)
    target_compile_options(rapidcheck PRIVATE -w)
else()
    find_package(rapidcheck REQUIRED)
endif()

# Tests read better with plain string literals, and spend less time running than they would being optimised.
set_property(DIRECTORY PROPERTY COMPILE_DEFINITIONS TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
             SOURCE_ROOT="${PROJECT_SOURCE_DIR}" PROGRAM="${PROJECT_BINARY_DIR}/nimbridge${CMAKE_EXECUTABLE_SUFFIX}")
string(REPLACE "-O2" "-O0" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The searches that the solvers are checked against. The plain loop is the unit of the speed targets, defined at -O2.
add_library(oracles STATIC support/impartial_oracle.cpp support/plain_octal.cpp support/shannon_oracle.cpp)
target_link_libraries(oracles PRIVATE nimbridge_core_inside)
target_compile_options(oracles PRIVATE $<$<CONFIG:Release>:-O2>)

add_library(core_support STATIC support/helpers.cpp support/made_up_games.cpp support/manual.cpp
            support/manual_commands.cpp support/property.cpp support/truth.cpp
            support/claims.cpp support/game_claims.cpp support/plain_pictures.cpp)
target_link_libraries(core_support PUBLIC nimbridge_core_inside oracles Qt6::Test PRIVATE rapidcheck)
add_library(ui_support STATIC support/scenes.cpp support/workbench.cpp)
target_link_libraries(ui_support PUBLIC core_support nimbridge_ui nimbridge_resources)
add_library(window_support STATIC support/driver.cpp support/student.cpp support/window_words.cpp)
target_link_libraries(window_support PUBLIC ui_support nimbridge_app)
target_precompile_headers(core_support PRIVATE ${NIMBRIDGE_CORE_HEADERS} <QTest> support/helpers.h)
target_precompile_headers(ui_support PRIVATE ${NIMBRIDGE_UI_HEADERS} <QTest> support/helpers.h support/scenes.h)
target_precompile_headers(window_support PRIVATE ${NIMBRIDGE_WIDGET_HEADERS} <QTest> support/helpers.h support/driver.h)

# Adds a test, and the target for_NAME that builds what it NEEDS.
function(nimbridge_test name)
    cmake_parse_arguments(PARSE_ARGV 1 "" "" "" NEEDS)
    add_test(NAME ${name} ${_UNPARSED_ARGUMENTS})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings/${name};XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/state/${name}")
    # Qt only warns of a connection that it could not make, and the control then does nothing.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "QObject::connect")
    add_custom_target(for_${name})
    foreach(target IN LISTS _NEEDS)
        add_dependencies(for_${name} ${target})
    endforeach()
endfunction()

# A test links the highest layer that it includes, and nothing above that.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It replaces the clock of the C library.
    list(FILTER tests EXCLUDE REGEX monkey_test)
endif()
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    file(STRINGS ${source} uses REGEX "^#include|PROGRAM")
    set(layer core)
    if(uses MATCHES "\"(app/(cli|shell)|ui/widgets|tests/support/(driver|student))")
        set(layer window)
    elseif(uses MATCHES "\"(app|ui|tests/(fuzz|support/(scenes|workbench)))|<QImage>")
        set(layer ui)
    endif()
    nimbridge_moc(${source} ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
    add_executable(${name} ${source} ${name}.moc)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${layer}_support)
    target_precompile_headers(${name} REUSE_FROM ${layer}_support)
    if(uses MATCHES "\"app/files")
        target_link_libraries(${name} PRIVATE nimbridge_files)
    endif()
    set(options NEEDS ${name})
    if(uses MATCHES "PROGRAM|workbench|manual_commands")
        list(APPEND options nimbridge)
    endif()
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/data/screens/${name}.json)
        list(PREPEND options -platform offscreen:configfile=data/screens/${name}.json
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    if(name STREQUAL "tex_test")
        # It needs more of TeX than the rest, and runs only under `ctest -C tex`.
        list(PREPEND options CONFIGURATIONS tex)
    endif()
    nimbridge_test(${name} COMMAND ${name} ${options})
    set_tests_properties(${name} PROPERTIES LABELS ${layer})
endforeach()

# Its own geometry takes a minute unless it is optimised.
set_target_properties(contraction_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# The test of the table kernel switches among instruction sets.
find_package(hwy REQUIRED)
target_link_libraries(octal_test PRIVATE hwy::hwy)

nimbridge_test(presenter_test_two_screens COMMAND presenter_test -platform offscreen:configfile=data/screens/two.json
               WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} NEEDS presenter_test)
add_subdirectory(fuzz)

# The rest need the tools of the machine that builds.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

nimbridge_test(layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
list(JOIN NIMBRIDGE_LUPDATE_OPTIONS " " options)
nimbridge_test(translations COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
                                    -DOPTIONS=${options} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/translations
                                    -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake)

# `./run test` puts the packages that this needs in build/node.
nimbridge_test(web_page COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${PROJECT_SOURCE_DIR}/build/node/node_modules
                                NIMBRIDGE=$<TARGET_FILE:nimbridge> node ${CMAKE_CURRENT_SOURCE_DIR}/web/page.test.js
               NEEDS nimbridge)

set(outside ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DFLAGS=${CMAKE_CXX_FLAGS})
nimbridge_test(install COMMAND ${outside} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/install
                               -P ${CMAKE_CURRENT_SOURCE_DIR}/install.cmake NEEDS nimbridge)
# It compiles the last commit of core afresh, and runs only under `ctest -C fetch`.
nimbridge_test(fetch CONFIGURATIONS fetch
               COMMAND ${outside} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/fetch -DURL=file://${PROJECT_SOURCE_DIR}
                       -P ${CMAKE_CURRENT_SOURCE_DIR}/install.cmake)

# Benchmarks are linted with the tests, but only `./run bench` builds them. They link no unoptimised code, whose copies of
# inline functions would stand in for those of the program.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS bench/*)
add_executable(nimbridge_bench ${sources} support/driver.cpp support/helpers.cpp)
target_compile_options(nimbridge_bench PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(nimbridge_bench PRIVATE nimbridge_app oracles Qt6::Test benchmark::benchmark)
add_dependencies(nimbridge_bench nimbridge)
if(NOT CMAKE_CXX_CLANG_TIDY)
    set_target_properties(nimbridge_bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Built here too, so that it is linted.
add_executable(who_wins ${PROJECT_SOURCE_DIR}/docs/example/who_wins.cpp)
target_link_libraries(who_wins PRIVATE Nimbridge::core)

if(CMAKE_CXX_CLANG_TIDY)
    # Linting compiles each file apart. That shows a header to stand alone if a file includes it first, so each header
    # that has no such file is given one.
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../core/*.h ../ui/*.h ../app/*.h *.h)
    add_library(lone_headers OBJECT)
    target_link_libraries(lone_headers PRIVATE window_support benchmark::benchmark)
    foreach(header IN LISTS headers)
        string(REGEX REPLACE "h$" "cpp" source ${header})
        set(first "")
        if(EXISTS ${PROJECT_SOURCE_DIR}/${source})
            file(STRINGS ${PROJECT_SOURCE_DIR}/${source} first REGEX "^#include" LIMIT_COUNT 1)
        endif()
        if(NOT first STREQUAL "#include \"${header}\"")
            file(CONFIGURE OUTPUT lone/${source} CONTENT "#include \"${header}\"\n")
            target_sources(lone_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lone/${source})
        endif()
    endforeach()
endif()

if(Qt6_VERSION VERSION_LESS 6.5)
    add_subdirectory(tsan)
endif()
