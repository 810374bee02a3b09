cmake_minimum_required(VERSION 3.25)
project(Ebbing VERSION 0.1.0 LANGUAGES C CXX)

if(PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    message(FATAL_ERROR "Build in a folder of its own, for example with: cmake --preset release")
endif()

option(EBBING_TESTS "Build the tests and benchmarks" OFF)
option(EBBING_UNITY "Compile each folder as one unit" ON)
option(EBBING_SANITIZE "Build with ASan, UBSan and the fuzzer; needs Clang" OFF)
option(EBBING_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(EBBING_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
        -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(CMAKE_CROSSCOMPILING)
    include(cmake/cross/Libraries.cmake)
else()
    include(cmake/Dependencies.cmake)
endif()
include(cmake/Layers.cmake)

ebbing_layer(engine/base PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc PkgConfig::md PkgConfig::zip
    PkgConfig::pcre2 fast_float)
target_compile_definitions(base PRIVATE PCRE2_CODE_UNIT_WIDTH=8)
ebbing_layer(engine/platform PUBLIC base PRIVATE ${platform_libraries})
ebbing_layer(engine/model PUBLIC base PRIVATE nlohmann_json::nlohmann_json)
ebbing_layer(engine/schedule PUBLIC model)
ebbing_layer(engine/content PUBLIC model PRIVATE PkgConfig::md4c PkgConfig::gumbo)
ebbing_layer(engine/store PUBLIC model PRIVATE platform SQLiteCpp SQLite::SQLite3)
ebbing_layer(engine/anki PUBLIC content platform
    PRIVATE PkgConfig::zip PkgConfig::zstd protozero SQLiteCpp SQLite::SQLite3
    nlohmann_json::nlohmann_json)
ebbing_layer(engine/import PUBLIC anki PRIVATE PkgConfig::pugixml PkgConfig::yaml
    nlohmann_json::nlohmann_json)
ebbing_layer(engine/export PUBLIC import PRIVATE nlohmann_json::nlohmann_json)
ebbing_layer(engine/core PUBLIC schedule export store PRIVATE nlohmann_json::nlohmann_json)
ebbing_layer(engine/safety PUBLIC core)
ebbing_layer(engine/sync PUBLIC safety PRIVATE PkgConfig::zstd protozero)
ebbing_layer(engine/api PUBLIC content PRIVATE sync nlohmann_json::nlohmann_json)
include(cmake/Lexicon.cmake)

if(EMSCRIPTEN)
    include(cmake/cross/browser/Programs.cmake)
    return()
endif()

ebbing_layer(ui/render PUBLIC content PRIVATE PkgConfig::pango PkgConfig::stb PkgConfig::webp
    Threads::Threads)
ebbing_layer(ui/cli PUBLIC api PRIVATE platform render CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(ui/cli/declarations.cpp PROPERTIES
    COMPILE_DEFINITIONS EBBING_VERSION="${PROJECT_VERSION}")
ebbing_layer(ui/desktop PUBLIC api render
    PRIVATE imgui::imgui PkgConfig::glfw Threads::Threads ${desktop_libraries})

add_executable(ebbing ui/cli/main.cpp)
target_link_libraries(ebbing PRIVATE cli)
ebbing_warnings(ebbing)
add_executable(ebbing-desktop ui/desktop/main.cpp)
target_link_libraries(ebbing-desktop PRIVATE desktop)
ebbing_warnings(ebbing-desktop)

include(cmake/Assets.cmake)
if(WIN32)
    include(cmake/cross/windows/Programs.cmake)
else()
    include(cmake/Install.cmake)
endif()

if(EBBING_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
