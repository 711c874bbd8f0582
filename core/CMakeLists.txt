find_package(tl-expected REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
# libc++ has no std::from_chars for fractions.
find_package(FastFloat REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(Threads REQUIRED)

# Highway compiles its file once for each instruction set, and Eigen is too slow to compile with every change of a game.
nimbridge_library(nimbridge_core api base explore expression formats games graph impartial model notation partizan play tables teach
                  ALONE tables/kernels/split_kernels.cpp games/shannon/currents.cpp
                  LIGHT api games games/staircase model notation play teach)
add_library(Nimbridge::core ALIAS nimbridge_core)
set_target_properties(nimbridge_core PROPERTIES EXPORT_NAME core)
# Other projects see include/ alone. Its header is kept compatible, and every other header may change.
target_include_directories(nimbridge_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_features(nimbridge_core PUBLIC cxx_std_20)
target_link_libraries(nimbridge_core
    PRIVATE $<BUILD_INTERFACE:tl::expected> $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:FastFloat::fast_float>
            hwy::hwy Threads::Threads)
# Before version 20, libc++ keeps std::stop_token and std::jthread behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version NIMBRIDGE_USES_LIBCXX)
if(NIMBRIDGE_USES_LIBCXX)
    target_compile_options(nimbridge_core PUBLIC -fexperimental-library)
endif()
# Without this g++ inlines no function that has external linkage into position-independent code.
target_compile_options(nimbridge_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_precompile_headers(nimbridge_core PRIVATE ${NIMBRIDGE_CORE_HEADERS})

# The same library with all its headers, for the rest of this project.
add_library(nimbridge_core_inside INTERFACE)
target_include_directories(nimbridge_core_inside INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(nimbridge_core_inside INTERFACE nimbridge_core tl::expected)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Nimbridge)
write_basic_package_version_file(NimbridgeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS nimbridge_core EXPORT NimbridgeTargets ARCHIVE COMPONENT library)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT NimbridgeTargets NAMESPACE Nimbridge:: DESTINATION ${package_folder} COMPONENT library)
install(FILES NimbridgeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NimbridgeConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
