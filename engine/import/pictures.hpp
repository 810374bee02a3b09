#pragma once

#include "import/reading.hpp"

#include <filesystem>
#include <functional>

namespace ebbing::importing {

/// A vault is a folder that is imported whole. Its notes may show any picture in it.
struct Vault {
    std::filesystem::path root;
    /// Maps the name of each file that is no document to its path inside the root.
    std::multimap<std::filesystem::path, std::filesystem::path> attachments;
};

/// Says where a source's pictures may come from. Nothing is fetched from anywhere else.
struct Reach {
    /// This is the source's own folder, or its vault's. It is empty for pasted text.
    std::filesystem::path folder;
    /// The document itself holds these pictures.
    const Media& embedded;
    /// Paths are relative to this folder inside `folder`.
    std::filesystem::path subfolder;
    /// A picture that is not where its path says is looked up here by its name.
    const Vault* vault = nullptr;
};

/// Loads a file that a source names, if it lies in the source's folder or under it. Throws an Error
/// whose message goes on from the file's name, such as "was not found".
[[nodiscard]] std::string load_within(const std::filesystem::path& folder,
                                      const std::filesystem::path& target, std::size_t limit);

/// Loads the pictures and sounds that a note shows into `media`, and names each after its bytes.
/// The note gets a problem if one is out of reach.
void gather_pictures(Note& note, const Reach& reach, Media& media);

/// Does the same for a passage, whose missing pictures are no problem.
[[nodiscard]] std::string with_gathered_pictures(std::string markdown, const Reach& reach,
                                                 Media& media);

} // namespace ebbing::importing
