function(ebbing_warnings target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        # Designated initializers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers
        $<$<BOOL:${EBBING_WERROR}>:-Werror>)
    # g++ 12 sees overlapping copies in ordinary string code.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Compiles each folder of a target's sources as one unit, since most of a file's cost is its headers.
# So a name in an unnamed namespace must be unique in its folder. -DEBBING_UNITY=OFF builds file by
# file.
function(ebbing_unite target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${EBBING_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A source file or folder that is named after a system is compiled for that system alone.
if(EMSCRIPTEN)
    set(other_systems "linux|windows")
elseif(WIN32)
    set(other_systems "browser|linux|posix")
else()
    set(other_systems "browser|windows")
endif()

# Makes a static library of a folder, named after it, and links it to the remaining arguments.
#
# Its include path holds one link, to that folder. So `#include "store/cards.hpp"` compiles only in
# a target that links `store`, and the compiler keeps the layers.
function(ebbing_layer folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "/(${other_systems})(/[^/]+)?\\.cpp$")
    add_library(${name} STATIC ${sources})

    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} ${ARGN})
    ebbing_warnings(${name})
    ebbing_unite(${name})
endfunction()
