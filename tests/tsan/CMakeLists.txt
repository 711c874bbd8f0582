# The names and types are those of Qt 6.4.
set(START _ZN11QThreadPool5startESt8functionIFvvEEi)
set(WAIT _ZN11QThreadPool11waitForDoneEi)
set(INVOKE _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)

add_library(handovers OBJECT handovers.cpp)
target_compile_definitions(handovers PRIVATE START="${START}" WAIT="${WAIT}" INVOKE="${INVOKE}")
target_link_libraries(handovers PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_link_libraries(window_support INTERFACE $<TARGET_OBJECTS:handovers>)
    target_link_options(window_support INTERFACE LINKER:--wrap=${START},--wrap=${WAIT},--wrap=${INVOKE})
    add_dependencies(window_support handovers)
endif()
