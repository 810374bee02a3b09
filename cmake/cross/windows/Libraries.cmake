# Gives the window's libraries, and the tests', the target names that they have in
# Dependencies.cmake. The script text-libraries has built those that pkg-config finds.
add_compile_definitions(_WIN32_WINNT=0x0A00)
add_link_options(-static)
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
list(APPEND CMAKE_FIND_ROOT_PATH ${PROJECT_BINARY_DIR}/prefix)
set(ENV{PKG_CONFIG_LIBDIR} ${PROJECT_BINARY_DIR}/prefix/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
target_compile_definitions(PkgConfig::pcre2 INTERFACE PCRE2_STATIC)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-2.0)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo pangoft2 harfbuzz gmodule-no-export-2.0)
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "")

header_library(CLI11::CLI11 CLI)
cross_library(PkgConfig::webp libwebp HEADERS . src
    FILES src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c)

set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
set(GLFW_INSTALL OFF CACHE BOOL "")
add_subdirectory(${EBBING_SOURCES}/glfw3 ${made}/glfw EXCLUDE_FROM_ALL SYSTEM)
add_library(PkgConfig::glfw ALIAS glfw)
cross_library(imgui::imgui imgui HEADERS . backends LINK glfw opengl32
    FILES imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl2.cpp
    DEFINE IMGUI_DISABLE_WIN32_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS)

# These two come as headers, which hold their own implementation.
header_library(stb_headers stb)
file(CONFIGURE OUTPUT ${made}/stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
]])
add_library(cross_stb STATIC ${made}/stb.c)
target_include_directories(cross_stb SYSTEM PUBLIC ${made}/headers/stb)
add_library(PkgConfig::stb ALIAS cross_stb)

file(CONFIGURE OUTPUT ${made}/miniaudio.c CONTENT [[
#include <stb_vorbis.h>
#undef L
#undef C
#undef R
#define MINIAUDIO_IMPLEMENTATION
#include <miniaudio.h>
]])
add_library(miniaudio STATIC ${made}/miniaudio.c)
target_include_directories(miniaudio SYSTEM PUBLIC ${EBBING_SOURCES}/miniaudio ${made}/headers/stb)
target_compile_definitions(miniaudio PUBLIC MA_NO_ENCODING MA_NO_GENERATION MA_NO_RESOURCE_MANAGER
    MA_ENABLE_ONLY_SPECIFIC_BACKENDS MA_ENABLE_WASAPI)

if(EBBING_TESTS)
    header_library(Catch2::Catch2 catch2)
    cross_library(rapidcheck_library rapidcheck FILES src/*.cpp src/*/*.cpp src/*/*/*.cpp
        HEADERS include)
    add_library(rapidcheck ALIAS cross_rapidcheck)
endif()

add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN CAIRO_WIN32_STATIC_BUILD)
add_compile_options(-Wa,-mbig-obj)
set(platform_libraries PkgConfig::glib)
set(desktop_libraries PkgConfig::pango miniaudio platform comctl32 imm32 ole32 sapi uuid)
