# Fails if a file includes a header from a folder that is listed after its own, if core includes Qt, or if code that all
# games share includes one game. A folder's subfolders count as itself unless they are listed before it.
set(folders
    core/base core/expression core/graph core/tables core/formats core/model core/impartial core/partizan core/games core/notation
    core/play core/explore core/teach core/include core/api
    ui/text ui/picture ui/prose ui/layout ui/render ui/web ui/boards ui/games ui/export
    ui/widgets/common ui/widgets/canvas ui/widgets/chart ui/widgets/panels
    app/files app/cli
    app/shell/common app/shell/study app/shell/start app/shell/values app/shell/learn app/shell/author app/shell/export app/shell/present
    app/shell)

set(in_a_game "^(core|ui)/games/[a-z_]+/")
# The installed library has promised the answer of a Shannon game.
set(may_know_games "^core/notation/catalogue.cpp$|^ui/games/catalogue.cpp$|^core/api/core.cpp$")

function(rank_of path result)
    set(rank 0)
    foreach(folder IN LISTS folders)
        if(path MATCHES "^${folder}/")
            set(${result} ${rank} PARENT_SCOPE)
            return()
        endif()
        math(EXPR rank "${rank} + 1")
    endforeach()
    message(SEND_ERROR "${path} is in no listed folder")
endfunction()

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/core/*.h ${ROOT}/core/*.cpp ${ROOT}/ui/*.h ${ROOT}/ui/*.cpp
     ${ROOT}/app/*.h ${ROOT}/app/*.cpp)
list(REMOVE_ITEM files app/main.cpp)
foreach(file IN LISTS files)
    rank_of(${file} own)
    file(STRINGS ${ROOT}/${file} includes REGEX "^#include")
    foreach(line IN LISTS includes)
        if(line MATCHES "\"((core|ui|app)/.*)\"")
            set(header ${CMAKE_MATCH_1})
            rank_of(${header} other)
            if(header MATCHES "${in_a_game}" AND NOT file MATCHES "${in_a_game}|${may_know_games}")
                message(SEND_ERROR "${file} is shared by all games, and may not have ${line}")
            endif()
            if(other GREATER own)
                message(SEND_ERROR "${file} may not have ${line}")
            endif()
        elseif(file MATCHES "^core" AND line MATCHES "<Q")
            message(SEND_ERROR "${file} may not have ${line}")
        endif()
    endforeach()
endforeach()
