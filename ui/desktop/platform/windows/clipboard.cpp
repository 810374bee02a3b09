#include "desktop/platform/portal.hpp"
#include "platform/windows/win32.hpp"

#include <cairo.h>

namespace ebbing::desktop {
namespace {

std::string bytes_of(HGLOBAL block) {
    const auto* start = static_cast<const char*>(GlobalLock(block));
    if (start == nullptr) {
        return "";
    }
    std::string bytes(start, GlobalSize(block));
    GlobalUnlock(block);
    return bytes;
}

std::string png_of(HBITMAP bitmap) {
    BITMAP size{};
    GetObjectW(bitmap, sizeof size, &size);
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.bmWidth, size.bmHeight));
    unsigned char* pixels = cairo_image_surface_get_data(surface.get());
    // A negative height asks for the top row first.
    BITMAPINFO layout{{.biSize = sizeof(BITMAPINFOHEADER),
                       .biWidth = size.bmWidth,
                       .biHeight = -size.bmHeight,
                       .biPlanes = 1,
                       .biBitCount = 32}};
    const Owned<HDC__, DeleteDC> context(CreateCompatibleDC(nullptr));
    if (pixels == nullptr ||
        GetDIBits(context.get(), bitmap, 0, size.bmHeight, pixels, &layout, DIB_RGB_COLORS) == 0) {
        return "";
    }
    cairo_surface_mark_dirty(surface.get());
    std::string png;
    const auto append = [](void* out, const unsigned char* piece, unsigned length) {
        static_cast<std::string*>(out)->append(piece, piece + length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(surface.get(), append, &png);
    return png;
}

} // namespace

std::string picture_on_clipboard() {
    if (OpenClipboard(nullptr) == 0) {
        return "";
    }
    std::string picture;
    if (HANDLE png = GetClipboardData(RegisterClipboardFormatW(L"PNG"))) {
        picture = bytes_of(png);
    } else if (HANDLE bitmap = GetClipboardData(CF_BITMAP)) {
        picture = png_of(static_cast<HBITMAP>(bitmap));
    }
    CloseClipboard();
    return picture;
}

} // namespace ebbing::desktop
