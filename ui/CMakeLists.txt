# Everything but widgets/ works with no window.
nimbridge_library(nimbridge_ui text picture prose layout render web boards games export
                  LIGHT text prose render web export games games/heaps games/staircase games/wythoff)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
target_include_directories(nimbridge_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(nimbridge_ui PUBLIC nimbridge_core_inside Qt6::Gui PRIVATE ${CGIF_LIBRARY})
target_precompile_headers(nimbridge_ui PRIVATE ${NIMBRIDGE_UI_HEADERS})

nimbridge_library(nimbridge_widgets widgets MOC ALONE widgets/common/chance.cpp)
target_compile_options(nimbridge_widgets PRIVATE ${NIMBRIDGE_LIGHTLY_OPTIMISED})
target_link_libraries(nimbridge_widgets PUBLIC nimbridge_ui Qt6::Widgets Qt6::Charts)
target_precompile_headers(nimbridge_widgets PRIVATE ${NIMBRIDGE_WIDGET_HEADERS})
