#include "studio/file_names.h"

#include "input/files.h"
#include "studio/exchange.h"
#include "studio/shelf.h"

namespace pb {

std::string kind_of_file(const fs::path& file) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kinds{
        {{"text", ".toml .md .markdown .txt .csv .tsv .tab .json .tmx .tmj .tsx .tsj"},
         {"picture", picture_extensions},
         {"font", ".ttf .otf .ttc .otc .woff .woff2"},
         {"workbook", ".xlsx .xlsm .ods"},
         {"profile", ".icc .icm"},
         {"word", ".docx"}}};
    for (const auto& [kind, extensions] : kinds) {
        if (is_one_of(extension_of(file), extensions)) {
            return std::string(kind);
        }
    }
    return "";
}

std::string name_within_game(const fs::path& path, const fs::path& game) {
    const fs::path folder = folder_of_game(game);
    return lies_under(path, folder) ? to_text(absolute_path(path).lexically_relative(folder)) : "";
}

void require_plain_name(const std::string& name) {
    constexpr std::size_t most_bytes = 200;
    const auto is_forbidden = [](char byte) {
        return (byte >= 0 && byte < ' ') || std::string_view(R"(/\:*?"<>|)").find(byte) != std::string_view::npos;
    };
    if (name.empty() || name != trimmed(name) || name.starts_with('.') || name.ends_with('.') ||
        name.size() > most_bytes || std::ranges::any_of(name, is_forbidden)) {
        throw Refusal{400, say("{0} cannot be the name of a file", in_quotes(name))};
    }
}

fs::path file_within(const fs::path& folder, const std::string& name) {
    std::ranges::for_each(name.empty() ? Strings{""} : split(name, '/'), require_plain_name);
    fs::path path = folder / to_path(name);
    if (!lies_under(path, folder)) {
        throw Refusal{403, say("{0} is not one of the files in this game's folder", name)};
    }
    return path;
}

std::string media_type_of(const fs::path& file) {
    const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                   {".js", "text/javascript; charset=utf-8"},
                                                   {".css", "text/css; charset=utf-8"},
                                                   {".txt", "text/plain; charset=utf-8"},
                                                   {".json", "application/json"},
                                                   {".pdf", "application/pdf"},
                                                   {".png", "image/png"},
                                                   {".jpg", "image/jpeg"},
                                                   {".jpeg", "image/jpeg"},
                                                   {".webp", "image/webp"},
                                                   {".svg", "image/svg+xml"}};
    const auto found = types.find(extension_of(file));
    return found == types.end() ? "application/octet-stream" : found->second;
}

} // namespace pb
