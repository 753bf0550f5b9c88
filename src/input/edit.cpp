#include "input/edit.h"

#include "input/recode.h"

#include <algorithm>

namespace pb {

std::optional<std::string> with_replacements(std::string_view bytes, std::vector<Replacement> replacements) {
    std::ranges::sort(replacements, {}, [](const Replacement& replacement) { return replacement.place.begin; });
    std::string edited;
    std::size_t copied = 0;
    for (const auto& [place, text] : replacements) {
        const bool traced = place.file && place.end > 0 && place.end <= bytes.size();
        const auto written = traced ? encoded(text, place.file->encoding) : std::nullopt;
        if (!written || place.begin < copied) {
            return std::nullopt;
        }
        edited.append(bytes.substr(copied, place.begin - copied)).append(*written);
        copied = place.end;
    }
    return edited.append(bytes.substr(copied));
}

} // namespace pb
