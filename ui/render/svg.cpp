#include "base/checksum.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "render/picture.hpp"

#include <glib-object.h>
#include <gmodule.h>

#include <algorithm>
#include <cmath>

namespace ebbing::render {
namespace {

struct Area {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// librsvg and what it needs are larger than all the rest of the program, so it is optional.
struct Librsvg {
    GModule* library = g_module_open("librsvg-2.so.2", G_MODULE_BIND_LOCAL);

    template <typename Function>
    [[nodiscard]] Function* find(const char* name) const {
        void* found = nullptr;
        if (library != nullptr) {
            g_module_symbol(library, name, &found);
        }
        return reinterpret_cast<Function*>(found);
    }
};

/// Returns the SVG's size in points. A drawing that gives only its proportions is as large as its
/// view box.
Area size_of(const Librsvg& rsvg, void* handle) {
    Area size;
    auto* const get_size =
        rsvg.find<gboolean(void*, double*, double*)>("rsvg_handle_get_intrinsic_size_in_pixels");
    if (get_size(handle, &size.width, &size.height) != 0) {
        return size;
    }
    auto* const get_dimensions =
        rsvg.find<void(void*, void*, void*, void*, void*, gboolean*, Area*)>(
            "rsvg_handle_get_intrinsic_dimensions");
    gboolean has_box = 0;
    get_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &has_box, &size);
    constexpr Area default_size{0, 0, 600, 400};
    return has_box != 0 ? size : default_size;
}

} // namespace

std::shared_ptr<const Picture> decode_svg(std::string_view bytes) {
    static const Librsvg rsvg;
    // This is the newest of the functions used here, so a librsvg that has it has them all.
    if (rsvg.find<void()>("rsvg_handle_get_intrinsic_size_in_pixels") == nullptr) {
        return nullptr;
    }
    auto* const new_handle =
        rsvg.find<void*(const char*, gsize, GError**)>("rsvg_handle_new_from_data");
    auto* const set_dpi = rsvg.find<void(void*, double)>("rsvg_handle_set_dpi");
    auto* const render_document =
        rsvg.find<gboolean(void*, cairo_t*, const Area*, GError**)>("rsvg_handle_render_document");

    const Owned<void, g_object_unref> handle(new_handle(bytes.data(), bytes.size(), nullptr));
    if (!handle) {
        return nullptr;
    }
    constexpr double css_pixels_per_inch = 96;
    set_dpi(handle.get(), css_pixels_per_inch);
    const Area size = size_of(rsvg, handle.get());
    const bool has_area = size.width > 0 && size.height > 0;
    if (!has_area) {
        return nullptr;
    }
    // The surface is made fine enough for a dense screen.
    const double longest = std::max(size.width, size.height);
    const double longest_in_pixels = std::clamp(3 * longest, 600.0, 2400.0);
    const double scale = longest_in_pixels / longest;
    const Area view{0, 0, std::ceil(size.width * scale), std::ceil(size.height * scale)};
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(view.width),
                                               static_cast<int>(view.height)));
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    if (render_document(handle.get(), cairo.get(), &view, nullptr) == 0) {
        return nullptr;
    }
    cairo_surface_flush(surface.get());
    return std::make_shared<Picture>(Picture{std::move(surface), static_cast<float>(size.width),
                                             static_cast<float>(size.height)});
}

std::shared_ptr<const Picture> drawn_beforehand(std::string_view bytes,
                                                const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / (sha1_of(bytes) + ".png");
    Surface surface(cairo_image_surface_create_from_png(path_text(file).c_str()));
    const auto width = static_cast<float>(cairo_image_surface_get_width(surface.get())) / 2;
    const auto height = static_cast<float>(cairo_image_surface_get_height(surface.get())) / 2;
    return width > 0 ? std::make_shared<Picture>(Picture{std::move(surface), width, height})
                     : nullptr;
}

} // namespace ebbing::render
