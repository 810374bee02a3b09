# Compiles the two libraries that Windows gets in other ways.

# PCRE2 ships settings for a build without configure, under other names.
set(pcre2 ${EBBING_SOURCES}/pcre2/src)
configure_file(${pcre2}/config.h.generic ${made}/pcre2/config.h COPYONLY)
configure_file(${pcre2}/pcre2.h.generic ${made}/pcre2/public/pcre2.h COPYONLY)
configure_file(${pcre2}/pcre2_chartables.c.dist ${made}/pcre2/pcre2_chartables.c COPYONLY)
file(GLOB pcre2_files RELATIVE ${EBBING_SOURCES}/pcre2 ${pcre2}/pcre2_*.c)
list(FILTER pcre2_files EXCLUDE REGEX "dftables|fuzz|jit_m|jit_test|printint|ucptables")
cross_library(PkgConfig::pcre2 pcre2 FILES ${pcre2_files} HEADERS src
    DEFINE PCRE2_STATIC PCRE2_CODE_UNIT_WIDTH=8)
target_sources(cross_pcre2 PRIVATE ${made}/pcre2/pcre2_chartables.c)
target_include_directories(cross_pcre2 SYSTEM PUBLIC ${made}/pcre2/public)
target_compile_definitions(cross_pcre2 PRIVATE HAVE_CONFIG_H HAVE_MEMMOVE SUPPORT_UNICODE)

cross_library(zlib zlib FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS .)
set(ZLIB_INCLUDE_DIR ${EBBING_SOURCES}/zlib CACHE PATH "")
set(ZLIB_LIBRARY ${PROJECT_BINARY_DIR}/libcross_zlib.a CACHE FILEPATH "")
