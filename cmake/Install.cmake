# The programs look for their fonts and decks beside themselves, so all go in one folder.
set(home lib/ebbing)
install(TARGETS ebbing ebbing-desktop DESTINATION ${home})
install(DIRECTORY ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/decks
    ${PROJECT_BINARY_DIR}/blueprints DESTINATION ${home})

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(program ebbing ebbing-desktop)
    file(CREATE_LINK ../${home}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
    install(FILES ${PROJECT_BINARY_DIR}/links/${program} DESTINATION bin)
endforeach()

# The program describes itself, so these never fall behind it.
set(made ${PROJECT_BINARY_DIR}/reference)
file(MAKE_DIRECTORY ${made})
add_custom_command(TARGET ebbing POST_BUILD
    COMMAND ebbing manual > ${made}/ebbing.1
    COMMAND ebbing completion bash > ${made}/ebbing
    COMMAND ebbing completion fish > ${made}/ebbing.fish)
install(FILES ${made}/ebbing.1 DESTINATION share/man/man1)
install(FILES ${made}/ebbing DESTINATION share/bash-completion/completions)
install(FILES ${made}/ebbing.fish DESTINATION share/fish/vendor_completions.d)
install(FILES assets/ebbing.desktop DESTINATION share/applications)
install(FILES assets/ebbing.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES README.md DESTINATION share/doc/ebbing)
install(DIRECTORY docs DESTINATION share/doc/ebbing)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Ebbing project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Offline flashcards from your own questions and notes")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It reads practice questions as they are, and plans for an exam.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "tzdata, librsvg2-2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "poppler-utils, tesseract-ocr, faad, xclip, wl-clipboard, speech-dispatcher, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
include(CPack)
