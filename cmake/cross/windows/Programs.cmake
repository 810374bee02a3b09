# Gives the two programs their names, icon and manifest.
enable_language(RC)
set(icon ${PROJECT_BINARY_DIR}/ebbing.ico)
add_custom_command(OUTPUT ${icon} DEPENDS ${PROJECT_SOURCE_DIR}/assets/ebbing.svg
    COMMAND sh -c [[for size in 16 32 48 256; do rsvg-convert -w $size "$0" -o icon-$size.png; done]]
        ${PROJECT_SOURCE_DIR}/assets/ebbing.svg
    COMMAND icotool --create -o ${icon} icon-16.png icon-32.png icon-48.png --raw icon-256.png
    VERBATIM)
configure_file(assets/windows/resources.rc resources.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/resources.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/resources.rc PROPERTIES OBJECT_DEPENDS ${icon})
target_link_libraries(ebbing PRIVATE resources)
target_link_libraries(ebbing-desktop PRIVATE resources)

# File names have no case here. A terminal tries ".com" before ".exe", so `ebbing` runs the first.
set_target_properties(ebbing PROPERTIES SUFFIX .com)
set_target_properties(ebbing-desktop PROPERTIES OUTPUT_NAME Ebbing WIN32_EXECUTABLE ON)

configure_file(assets/windows/fonts.conf fonts/fonts.conf COPYONLY)
