// The ways in which programs save a text.
#pragma once

#include "input/recode.h"
#include "input/spans.h"

#include <doctest/doctest.h>

namespace pb::test {

/// One way of saving a text.
struct Saving {
    std::string encoding;
    std::string line_end;
    std::string mark;
    bool loose_accents = false;
    bool named = false; ///< the reader is told the encoding

    [[nodiscard]] std::string bytes_of(const std::string& text) const {
        const std::string lines = replaced(text, "\n", line_end);
        return encoded(loose_accents ? replaced(lines, "ó", "o\u0301") : lines, encoding).value_or("not encoded");
    }
};

inline std::vector<Saving> savings() {
    return {{"UTF-8", "\n", ""},
            {"UTF-8", "\n", "\uFEFF"},
            {"UTF-8", "\r\n", "\uFEFF", true},
            {"UTF-8", "\r", ""},
            {"UTF-16LE", "\r\n", "\xFF\xFE"},
            {"UTF-16BE", "\n", "\xFE\xFF", true},
            {"UTF-16LE", "\n", ""},
            {"UTF-32LE", "\r\n", std::string("\xFF\xFE\0\0", 4)},
#ifndef _WIN32 // Wine lacks this code page
            {"GB18030", "\r\n", "", false, true},
#endif
            {"Windows-1250", "\r\n", ""}};
}

struct SavedFile {
    Saving saving;
    std::string bytes;
    Source source;

    SavedFile(Saving how, const std::string& text)
        : saving(std::move(how)), bytes(saving.mark + saving.bytes_of(text)) {
        source = traced_source("a", bytes,
                               decode_text(bytes, saving.named ? saving.encoding : "", "pl").value_or(DecodedText{}));
    }

    void check(const Place& place, const std::string& written) const {
        INFO(saving.encoding, ": ", written);
        REQUIRE(place.begin <= place.end);
        CHECK(bytes.substr(place.begin, place.end - place.begin) == saving.bytes_of(written));
    }
};

} // namespace pb::test
