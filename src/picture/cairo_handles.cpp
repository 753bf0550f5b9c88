#include "picture/cairo_handles.h"

namespace pb {

void throw_if_failed(cairo_status_t status) {
    if (status == CAIRO_STATUS_NO_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(cairo_status_to_string(status));
    }
}

cairo_status_t append_to_string(void* closure, const unsigned char* bytes, unsigned int count) {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
}

Surface pixel_surface(const Pixels& pixels, bool opaque) {
    auto* bytes = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels.values.data()));
    return Surface(cairo_image_surface_create_for_data(bytes, opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                                       pixels.size.width, pixels.size.height, pixels.size.width * 4));
}

std::unique_lock<std::recursive_mutex> lock_cairo_fonts() {
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace pb
