cmake_minimum_required(VERSION 3.22)
project(Nimbridge VERSION 0.1.0 DESCRIPTION "Teach and learn combinatorial games" LANGUAGES CXX)
include(GNUInstallDirs)

option(NIMBRIDGE_APP "Build the program, which needs Qt, as well as the core library" ${PROJECT_IS_TOP_LEVEL})
option(NIMBRIDGE_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -Wnon-virtual-dtor -Woverloaded-virtual)
    # At -O3 g++ 12 takes longer, and reports overlaps that are not there in std::string's operator+.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache passes over files that use a precompiled header unless it is told to trust the header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(CMAKE_CXX_CLANG_TIDY)
    # The build tool lints only the files that changed. A change of rules must count as a change of every file.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS .clang-tidy)
    file(MD5 ${PROJECT_SOURCE_DIR}/.clang-tidy lint_rules)
    list(APPEND CMAKE_CXX_CLANG_TIDY --extra-arg=-DLINT_RULES_${lint_rules})
    # clang 19 reports a deprecated call inside the std::stable_sort of libstdc++ 12. The compiler still reports ours.
    list(APPEND CMAKE_CXX_CLANG_TIDY --extra-arg=-Wno-deprecated-declarations)
    # Nothing built here is run, so the compiler only lists what each file includes, and nothing is linked.
    set(CMAKE_CXX_COMPILER_LAUNCHER sh ${PROJECT_SOURCE_DIR}/.ci/list-includes)
    set(CMAKE_CXX_LINK_EXECUTABLE "\"${CMAKE_COMMAND}\" -E touch <TARGET>")
    # Generated code is not ours to lint.
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/.clang-tidy CONTENT "Checks: '-*,misc-unused-alias-decls'\n")
endif()

set(NIMBRIDGE_STANDARD_HEADERS <algorithm> <chrono> <functional> <map> <memory> <optional> <span> <stop_token>
                               <string> <unordered_map> <variant> <vector> <tl/expected.hpp>)

set(NIMBRIDGE_WIDGET_HEADERS <QApplication> <QBoxLayout> <QLabel> <QPushButton> <QTimer> <QWidget>)

add_subdirectory(core)

if(NIMBRIDGE_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts PrintSupport LinguistTools)
    add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    # The moc of Qt 6.4 cannot parse the <concepts> of libstdc++, so it is told that it has seen it.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    add_subdirectory(ui)
    add_subdirectory(resources)
    add_subdirectory(app)
    if(NIMBRIDGE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
