#include "base/address.h"

#include "base/handle.h"
#include "base/strings.h"

#include <fmt/core.h>
#include <glib.h>

namespace pb {
namespace {

std::string with_uri_escapes(std::string_view text) {
    constexpr std::string_view allowed = "-._~:/?#@!$&'()*+,;=";
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool starts_escape =
            byte == '%' && at + 2 < text.size() && g_ascii_isxdigit(text[at + 1]) && g_ascii_isxdigit(text[at + 2]);
        if (g_ascii_isalnum(byte) || starts_escape || allowed.find(byte) != std::string_view::npos) {
            escaped += byte;
        } else {
            escaped += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        }
    }
    return escaped;
}

} // namespace

bool is_address(std::string_view text) {
    const std::string start = lower_case(text.substr(0, text.find(':') + 3));
    return start == "http://" || start == "https://" || start.starts_with("mailto:");
}

std::string as_uri(std::string_view address) {
    const std::size_t slashes = address.find("://");
    if (slashes == std::string_view::npos) {
        return with_uri_escapes(address);
    }
    const std::string_view rest = address.substr(slashes + 3);
    const std::string_view authority = rest.substr(0, rest.find_first_of("/?#"));
    const std::size_t host_start = authority.rfind('@') + 1;
    const std::string host(authority.substr(host_start, authority.find(':', host_start) - host_start));
    const std::string_view tail = rest.substr(host_start + host.size());
    if (host.starts_with('[')) { // an IPv6 address keeps its brackets
        return std::string(address.substr(0, slashes + 3 + authority.size())) +
               with_uri_escapes(rest.substr(authority.size()));
    }
    const Handle<char, g_free> ascii(g_hostname_is_non_ascii(host.c_str()) != FALSE ? g_hostname_to_ascii(host.c_str())
                                                                                    : nullptr);
    return with_uri_escapes(
        std::string(address.substr(0, slashes + 3 + host_start)).append(ascii ? ascii.get() : host).append(tail));
}

std::string escaped_for_address(const std::string& name) {
    return Handle<char, g_free>(g_uri_escape_string(name.c_str(), nullptr, FALSE)).get();
}

std::string file_address(const std::string& path) {
    if (path.starts_with("//")) {
        return "file:" + path;
    }
    return (path.starts_with('/') ? "file://" : "file:///") + path;
}

std::string without_uri_escapes(const std::string& text) {
    const Handle<char, g_free> plain(g_uri_unescape_string(text.c_str(), nullptr));
    return plain && g_utf8_validate(plain.get(), -1, nullptr) != FALSE ? plain.get() : text;
}

std::string in_base64(std::string_view bytes) {
    return Handle<char, g_free>(g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size())).get();
}

} // namespace pb
