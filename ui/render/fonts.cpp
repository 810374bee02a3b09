#include "render/fonts.hpp"

#include <pango/pangofc-fontmap.h>

namespace ebbing::render {
namespace {

/// Adds the fonts file by file, as adding the folder would look for a cache to write. Returns
/// whether any was added.
bool add_fonts(FcConfig* config, const std::filesystem::path& folder) {
    bool any = false;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::u8string file = entry.path().u8string();
        if (FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str())) != 0) {
            any = true;
        }
    }
    return any;
}

} // namespace

Fonts::Fonts(std::filesystem::path folder) : folder_(std::move(folder)) {
    const Config config(FcConfigCreate());
    if (add_fonts(config.get(), folder_)) {
        // Pango falls back on the current configuration, whose first use would list every font.
        FcConfigSetCurrent(config.get());
        bundled_ = context_with(config);
    }
}

Fonts::Context Fonts::context_with(const Config& config) {
    const Owned<PangoFontMap, g_object_unref> map(
        pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map.get()), config.get());
    Context context(pango_font_map_create_context(map.get()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
    // Unhinted metrics give the same line breaks at every scale.
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), 0);
    return context;
}

void Fonts::prepare() {
    if (!listing_.valid() && !complete_) {
        listing_ = std::async(std::launch::async, [folder = folder_] {
            Config config(FcInitLoadConfigAndFonts());
            add_fonts(config.get(), folder);
            return config;
        });
    }
}

PangoContext* Fonts::bundled() {
    return bundled_ ? bundled_.get() : complete();
}

PangoContext* Fonts::complete() {
    if (!complete_) {
        prepare();
        complete_ = context_with(listing_.get());
    }
    return complete_.get();
}

void Fonts::share() {
    FcConfigSetCurrent(pango_fc_font_map_get_config(
        reinterpret_cast<PangoFcFontMap*>(pango_context_get_font_map(complete()))));
}

} // namespace ebbing::render
