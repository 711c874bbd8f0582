cmake_minimum_required(VERSION 3.22)
project(Nimbridge VERSION 0.1.0 DESCRIPTION "Teach and learn combinatorial games" LANGUAGES CXX)
include(GNUInstallDirs)

option(NIMBRIDGE_APP "Build the program, which needs Qt, as well as the core library" ${PROJECT_IS_TOP_LEVEL})
option(NIMBRIDGE_TESTS "Build the tests" OFF)
option(NIMBRIDGE_UNITY "Compile each folder as one unit" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Compiling one library need not wait for another.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)


if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers -Wnon-virtual-dtor -Woverloaded-virtual)
    # At -O3 g++ 12 takes longer, and reports overlaps that are not there in std::string's operator+.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(MSVC)
    add_compile_options(/utf-8 /bigobj /permissive-)
    add_link_options(/STACK:8388608)
elseif(MINGW)
    # g++ does not align the stack of Windows for AVX. The stack is made as large as that of Linux.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
    add_link_options(LINKER:--stack,8388608)
endif()

# The code is kept free of this compiler's warnings, so the program and its tests can be built from the same objects.
if(PROJECT_IS_TOP_LEVEL AND "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}"
   MATCHES "^GNU 12.2.* x86_64$")
    option(CMAKE_COMPILE_WARNING_AS_ERROR "Treat warnings as errors" ON)
endif()

# g++ otherwise spends a tenth of its time on collecting garbage, to save memory that a unit does not need.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_CLANG_TIDY)
    add_compile_options(--param=ggc-min-heapsize=1000000)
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

# Reading headers takes longer than making code, so each layer precompiles those that most of its folders use.
set(NIMBRIDGE_CORE_HEADERS <algorithm> <bit> <charconv> <map> <numeric> <random> <ranges> <set>
    ${PROJECT_SOURCE_DIR}/core/base/scanner.h ${PROJECT_SOURCE_DIR}/core/impartial/narrator.h
    ${PROJECT_SOURCE_DIR}/core/impartial/sum.h)
set(NIMBRIDGE_UI_HEADERS ${NIMBRIDGE_CORE_HEADERS} <QDir> <QJsonDocument> <QJsonObject> <QPainter> <QRegularExpression>
    ${PROJECT_SOURCE_DIR}/core/notation/reading.h ${PROJECT_SOURCE_DIR}/ui/games/game_view.h
    ${PROJECT_SOURCE_DIR}/ui/text/words.h)
set(NIMBRIDGE_WIDGET_HEADERS ${NIMBRIDGE_UI_HEADERS} <QApplication> <QBoxLayout> <QComboBox> <QDialogButtonBox> <QFormLayout>
    <QKeyEvent> <QLabel> <QLineEdit> <QMenuBar> <QMessageBox> <QPointer> <QPushButton> <QSpinBox> <QTimer>)

# Runs moc on one file. It is given no include path, since AUTOMOC spends a second a file on headers that moc can do without.
function(nimbridge_moc source output)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::moc --no-notes ${source} -o ${output} DEPENDS ${source} VERBATIM)
endfunction()

# Adds a static library of everything under the folders. Each folder is one unit, since most of the time for a file goes
# on templates that its neighbours use too. The files named after ALONE are compiled apart, and with MOC
# the headers may declare signals. The folders named after LIGHT are in no hot loop, and are optimised less.
function(nimbridge_library target)
    cmake_parse_arguments(PARSE_ARGV 1 "" MOC "" "ALONE;LIGHT")
    list(TRANSFORM _UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM _UNPARSED_ARGUMENTS APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${sources} ${headers})
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${NIMBRIDGE_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        # These are too small to be units of their own.
        string(REGEX REPLACE "/(kernels|canvas|chart|panels)$" "" folder ${folder})
        string(MAKE_C_IDENTIFIER ${folder} group)
        if(_MOC AND source MATCHES "\\.h$")
            string(MAKE_C_IDENTIFIER ${source} name)
            set(generated ${CMAKE_CURRENT_BINARY_DIR}/moc_${name}.cpp)
            nimbridge_moc(${CMAKE_CURRENT_SOURCE_DIR}/${source} ${generated})
            target_sources(${target} PRIVATE ${generated})
            set_source_files_properties(${generated} PROPERTIES UNITY_GROUP ${group})
        elseif(NOT source IN_LIST _ALONE)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
        if(folder IN_LIST _LIGHT)
            set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                        PROPERTIES COMPILE_OPTIONS "${NIMBRIDGE_LIGHTLY_OPTIMISED}")
        endif()
    endforeach()
endfunction()

# For code that waits for a person, and so need not be the quickest.
set(NIMBRIDGE_LIGHTLY_OPTIMISED $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13
   AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # -O2 turns these on, and a precompiled header is refused unless they agree.
    list(APPEND NIMBRIDGE_LIGHTLY_OPTIMISED $<$<CONFIG:Release>:-munroll-only-small-loops> $<$<CONFIG:Release>:-mvzeroupper>)
endif()

add_subdirectory(core)

if(NIMBRIDGE_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts PrintSupport LinguistTools)
    add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    
    add_subdirectory(ui)
    add_subdirectory(resources)
    add_subdirectory(app)
    if(NIMBRIDGE_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
