#include "input/recode.h"

#include "base/handle.h"

#include <glib.h>

namespace pb {

using GlibText = Handle<char, g_free>;

std::optional<std::string> recoded(std::string_view bytes, const std::string& from, const std::string& to) {
    if (from == to) {
        return std::string(bytes);
    }
    gsize size = 0;
    const GlibText text(g_convert(bytes.empty() ? "" : bytes.data(), std::ssize(bytes), to.c_str(), from.c_str(),
                                  nullptr, &size, nullptr));
    return text ? std::optional(std::string(text.get(), size)) : std::nullopt;
}

std::optional<std::string> encoded(std::string_view text, const std::string& encoding) {
    const auto lead = recoded(" ", "UTF-8", encoding);
    const auto whole = recoded(std::string(" ").append(text), "UTF-8", encoding);
    return lead && whole ? std::optional(whole->substr(lead->size())) : std::nullopt;
}

std::string composed(std::string_view text) {
    const GlibText normal(g_utf8_normalize(text.empty() ? "" : text.data(), std::ssize(text), G_NORMALIZE_NFC));
    return normal ? normal.get() : std::string(text);
}

} // namespace pb
