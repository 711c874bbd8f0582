# Fails if the source has a string that a translation file lacks. lupdate works on copies, and marks what it adds as
# unfinished.
file(REMOVE_RECURSE ${SCRATCH})
file(COPY ${ROOT}/resources/translations/ DESTINATION ${SCRATCH})
file(GLOB copies ${SCRATCH}/*.ts)
separate_arguments(OPTIONS)
execute_process(COMMAND ${LUPDATE} ${OPTIONS} -ts ${copies} WORKING_DIRECTORY ${ROOT} COMMAND_ERROR_IS_FATAL ANY)

function(count_unfinished path result)
    file(STRINGS ${path} marks REGEX "type=\"unfinished\"" ENCODING UTF-8)
    string(REGEX MATCHALL "unfinished\"" marks "${marks}")
    list(LENGTH marks count)
    set(${result} ${count} PARENT_SCOPE)
endfunction()

foreach(copy IN LISTS copies)
    get_filename_component(name ${copy} NAME)
    count_unfinished(${ROOT}/resources/translations/${name} before)
    count_unfinished(${copy} after)
    if(after GREATER before)
        math(EXPR added "${after} - ${before}")
        message(SEND_ERROR "${name} lacks ${added} of the source's strings, which ${copy} marks as unfinished. "
                           "Build the target update_translations, and translate them.")
    endif()
endforeach()
