#pragma once

#include "content/document.hpp"
#include "render/drawing.hpp"

#include <functional>
#include <map>
#include <string_view>

namespace ebbing::render {

class Fonts;

enum class Weight { regular = 400, medium = 500, semibold = 600, bold = 700 };

struct TextStyle {
    float size = 15;
    Colour colour{};
    Weight weight = Weight::regular;
    bool mono = false;
    bool struck = false;
    auto operator<=>(const TextStyle&) const = default;
};

/// A highlight is a stretch of a line in a colour of its own.
struct Highlight {
    std::string text;
    std::optional<Tone> tone;
};

/// Lays text out in any script. Text is never read as Pango markup.
class Typesetter {
public:
    using Media = std::function<std::optional<std::string>(std::string_view name)>;

    /// `folder` holds `fonts`, and perhaps `diagrams`.
    explicit Typesetter(const std::filesystem::path& folder);
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    /// Starts listing the system's fonts, so that other scripts need no wait later.
    void prepare();

    /// Lays out one line, cut with an ellipsis if it is wider than `width`.
    [[nodiscard]] Drawing line(std::string_view text, const TextStyle& style, float width = 4000);
    /// Lays out plain text, wrapped to `width`.
    [[nodiscard]] Drawing paragraph(std::string_view text, const TextStyle& style, float width);
    [[nodiscard]] Drawing paragraph(const std::vector<Highlight>& parts, const TextStyle& style,
                                    float width);
    [[nodiscard]] Drawing paragraph(const Spans& spans, const TextStyle& style, float width,
                                    Alignment alignment = Alignment::start,
                                    Direction direction = Direction::automatic);
    /// Lays out text for an EditableText. With no width, the text is not wrapped.
    [[nodiscard]] Drawing editable(std::string_view text, const TextStyle& style,
                                   std::optional<float> width);

    /// Returns null if no math font is installed.
    [[nodiscard]] std::shared_ptr<const MathFont> math_font();
    /// Returns the bytes of a media file, or of a data URI.
    [[nodiscard]] std::optional<std::string> file(std::string_view name) const;
    /// Returns null if the picture is missing or unreadable.
    [[nodiscard]] std::shared_ptr<const Picture> picture(std::string_view name);

    Palette palette = light;
    Media media;

private:
    std::filesystem::path folder_;
    std::unique_ptr<Fonts> fonts_;
    std::shared_ptr<const MathFont> math_font_;
    /// Caches the latest few pictures, by the size and hash of their bytes.
    std::map<std::pair<std::size_t, std::size_t>, std::shared_ptr<const Picture>> pictures_;
};

} // namespace ebbing::render
