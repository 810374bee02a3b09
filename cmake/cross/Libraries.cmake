# Compiles the engine's libraries for another system, from the sources that cmake/cross/sources has
# unpacked. Each gets the target name that it has in Dependencies.cmake.
set(EBBING_SOURCES ${PROJECT_SOURCE_DIR}/build-sources CACHE PATH "The libraries' sources")
set(made ${PROJECT_BINARY_DIR}/libraries)

# The files and folders are relative to the package's own, and the files may be patterns.
function(cross_library target package)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FILES;HEADERS;DEFINE;LINK")
    list(TRANSFORM given_FILES PREPEND ${EBBING_SOURCES}/${package}/)
    list(TRANSFORM given_HEADERS PREPEND ${EBBING_SOURCES}/${package}/)
    file(GLOB files ${given_FILES})
    add_library(cross_${package} STATIC ${files})
    target_include_directories(cross_${package} SYSTEM PUBLIC ${given_HEADERS})
    target_include_directories(cross_${package} PRIVATE ${made}/${package})
    target_compile_definitions(cross_${package} PUBLIC ${given_DEFINE})
    target_compile_options(cross_${package} PRIVATE -w)
    target_link_libraries(cross_${package} PUBLIC ${given_LINK})
    add_library(${target} ALIAS cross_${package})
endfunction()

# A library of headers alone is taken from this system, through a folder that holds nothing else.
function(header_library target folder)
    find_path(${folder}_parent ${folder} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(MAKE_DIRECTORY ${made}/headers)
    file(CREATE_LINK ${${folder}_parent}/${folder} ${made}/headers/${folder} SYMBOLIC)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${made}/headers)
endfunction()

header_library(nlohmann_json::nlohmann_json nlohmann)
header_library(protozero protozero)
header_library(fast_float fast_float)

# Clang 19 refuses this version's checks of format strings. The native build still makes them.
cross_library(fmt::fmt fmtlib FILES src/format.cc HEADERS include DEFINE FMT_CONSTEVAL=)
cross_library(PkgConfig::gumbo gumbo-parser FILES src/*.c HEADERS src)
cross_library(PkgConfig::md4c md4c FILES src/md4c.c HEADERS src)
cross_library(PkgConfig::pugixml pugixml FILES src/pugixml.cpp HEADERS src)
cross_library(PkgConfig::utf8proc utf8proc FILES utf8proc.c HEADERS . DEFINE UTF8PROC_STATIC)
cross_library(PkgConfig::zstd libzstd HEADERS lib DEFINE ZSTD_DISABLE_ASM
    FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c)

# Ebbing compresses at a fast level only.
foreach(strategy GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
    target_compile_definitions(cross_libzstd PRIVATE ZSTD_EXCLUDE_${strategy}_BLOCK_COMPRESSOR)
endforeach()

cross_library(SQLite::SQLite3 sqlite3 FILES sqlite3.c HEADERS .)
target_compile_definitions(cross_sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_TEMP_STORE=2)
cross_library(SQLiteCpp sqlitecpp FILES src/*.cpp HEADERS include
    DEFINE SQLITE_OMIT_LOAD_EXTENSION LINK SQLite::SQLite3)

cross_library(PkgConfig::md libmd HEADERS include
    FILES src/sha1.c src/sha1hl.c src/sha2.c src/sha256hl.c)
file(CONFIGURE OUTPUT ${made}/libmd/config.h CONTENT "#define HAVE_UNISTD_H")

cross_library(PkgConfig::yaml libyaml FILES src/*.c HEADERS include DEFINE YAML_DECLARE_STATIC)
target_compile_definitions(cross_libyaml PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2
    YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5" _GNU_SOURCE)

if(WIN32)
    include(cmake/cross/windows/Libraries.cmake)
else()
    include(cmake/cross/browser/Libraries.cmake)
endif()

# libzip asks much of its system, so its own build finds that out.
foreach(part BUILD_DOC BUILD_EXAMPLES BUILD_OSSFUZZ BUILD_REGRESS BUILD_SHARED_LIBS BUILD_TOOLS
        ENABLE_BZIP2 ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_LZMA ENABLE_MBEDTLS ENABLE_OPENSSL
        ENABLE_WINDOWS_CRYPTO ENABLE_ZSTD LIBZIP_DO_INSTALL)
    set(${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${EBBING_SOURCES}/libzip ${made}/libzip EXCLUDE_FROM_ALL SYSTEM)
if(TARGET cross_zlib)
    add_dependencies(zip cross_zlib)
endif()

add_library(PkgConfig::zip ALIAS zip)
