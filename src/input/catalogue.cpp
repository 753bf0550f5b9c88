#include "input/catalogue.h"

#include <nlohmann/json.hpp>

namespace pb {

Strings catalogue_languages(const fs::path& folder) {
    Strings languages{Catalogue().language};
    for (const fs::path& file : entries_of(folder)) {
        if (extension_of(file) == ".json") {
            languages.push_back(to_text(file.stem()));
        }
    }
    return languages;
}

Catalogue read_catalogue(const fs::path& folder, const std::string& language) {
    const auto bytes = file_contents(folder / to_path(language + ".json"));
    try {
        return bytes ? Catalogue{language, nlohmann::json::parse(*bytes).get<decltype(Catalogue::forms)>()}
                     : Catalogue{};
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

} // namespace pb
