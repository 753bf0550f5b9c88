// Bytes to UTF-8.
#pragma once

#include <optional>
#include <string>

namespace pb {

struct DecodedText {
    std::string text;          ///< composed, with \n line ends and no byte-order mark
    std::string guessed;       ///< the legacy encoding, if one had to be guessed
    std::string encoding = {}; ///< the one that was used
};

/// Nothing if the bytes are no text, or not in the `encoding` named. With none named, it is worked out,
/// and the `language` settles a close call.
std::optional<DecodedText> decode_text(std::string_view bytes, const std::string& encoding = "",
                                       const std::string& language = "");

} // namespace pb
