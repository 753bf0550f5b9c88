// A game's page on the web, in one language.
#pragma once

#include "output/web/files.h"

namespace pb {

struct WebDownload {
    struct File {
        std::string name;
        std::string paper;
        std::string extent; ///< its pages and its size, in words
    };
    std::string id;
    std::string title;
    bool is_kit = false;
    std::vector<File> files = {}; ///< one for each paper
};

struct WebPart {
    std::string title;
    int count = 1;
    bool is_board = false;
    Tag figure;
};

struct WebText {
    std::string label;
    bool open = true;
    bool is_story = false; ///< it comes before the parts
    SharedTag tags;
};

struct WebLanguage {
    std::string code;
    std::string name;
    std::string file;
};

struct WebPage {
    std::string name; ///< of the game, fit for a file
    std::string language;
    std::vector<WebLanguage> languages;
    std::function<std::string(std::string_view id)> word;

    std::string title;
    std::string subtitle;
    Spans summary;
    Spans needs;
    std::string credits;
    std::string museum;
    std::string address;

    Colour colour;
    Tag lettering; ///< the title in the display face, which is shown if that font may not be passed on
    std::optional<Tag> cover;
    std::optional<Tag> logo;

    std::vector<WebPart> parts;
    std::vector<WebText> texts;
    std::vector<WebDownload> downloads; ///< kits first
};

/// The page's HTML. What it loads is added to `files`.
std::string web_page_of(const WebPage& page, const std::string& style_sheet, WebFiles& files);

} // namespace pb
