nimbridge_library(nimbridge_files files LIGHT files)
target_link_libraries(nimbridge_files PUBLIC nimbridge_ui nimbridge_resources)
target_precompile_headers(nimbridge_files REUSE_FROM nimbridge_ui)

find_package(CLI11 REQUIRED)
nimbridge_library(nimbridge_app cli shell MOC ALONE cli/request.cpp)
target_compile_options(nimbridge_app PRIVATE ${NIMBRIDGE_LIGHTLY_OPTIMISED})
target_link_libraries(nimbridge_app PUBLIC nimbridge_files nimbridge_widgets PRIVATE CLI11::CLI11 Qt6::PrintSupport)
target_precompile_headers(nimbridge_app REUSE_FROM nimbridge_widgets)

add_executable(nimbridge main.cpp)
set_target_properties(nimbridge PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(nimbridge PRIVATE NIMBRIDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(nimbridge PRIVATE nimbridge_app)
target_compile_options(nimbridge PRIVATE ${NIMBRIDGE_LIGHTLY_OPTIMISED})
target_precompile_headers(nimbridge REUSE_FROM nimbridge_widgets)

include(package.cmake)
