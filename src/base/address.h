// Addresses on the web.
#pragma once

#include <string>

namespace pb {

/// Whether the text starts with http://, https:// or mailto:, in either case.
bool is_address(std::string_view text);
/// In the ASCII that a link or a QR code must hold. What is already escaped stays as it is.
std::string as_uri(std::string_view address);
/// A file's name as a part of an address.
std::string escaped_for_address(const std::string& name);
std::string in_base64(std::string_view bytes);
/// Of an absolute path with / between its parts: /home/a, C:/a or //server/a. Nothing is escaped.
std::string file_address(const std::string& path);
/// With each %20 and the like as the character that it stands for. Unchanged if that would not give text.
std::string without_uri_escapes(const std::string& text);

} // namespace pb
