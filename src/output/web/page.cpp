#include "output/web/page.h"

#include "output/web/article.h"

#include <fmt/format.h>

namespace pb {
namespace {

std::string palette_of(Colour given) {
    constexpr double legible = 6; // WCAG asks for 4.5
    const Colour colour = mix(white, {given.red, given.green, given.blue}, given.alpha);
    const Colour table = mix(colour, Colour::hex(0xfffcf5), 0.9);
    Colour accent = colour;
    while (contrast(accent, table) < legible) {
        accent = mix(accent, black, 0.1);
    }
    return fmt::format(
        ":root {{ --colour: {}; --on-colour: {}; --accent: {}; --table: {}; --tint: {}; --line: {}; }}\n",
        to_hex(colour), to_hex(ink_on(colour)), to_hex(accent), to_hex(table), to_hex(mix(colour, white, 0.94)),
        to_hex(mix(accent, white, 0.78)));
}

/// Null if it has none.
const GlyphRun* first_letters(const Picture& picture) {
    const auto found = std::ranges::find_if(
        picture.items, [](const Item& item) { return std::holds_alternative<GlyphRun>(item.content); });
    return found == picture.items.end() ? nullptr : &std::get<GlyphRun>(found->content);
}

/// A document's apostrophes and spaces are the language's own, and the game file's are as they were typed.
bool reads_as(const Spans& words, const std::string& text) {
    const auto plain = [](const std::string& typed) {
        return folded(replaced(replaced(typed, "’", "'"), "\u00A0", " "));
    };
    return plain(text_of(words)) == plain(text);
}

class WebPageWriter {
public:
    WebPageWriter(const WebPage& page, WebFiles& files)
        : page_(&page), files_(&files), display_type_(first_letters(*page.lettering.picture)),
          font_(display_type_ != nullptr ? add_web_font(display_type_->face, files) : std::nullopt) {}

    Html write(const std::string& style_sheet) {
        Html sections = open_texts(true);
        sections += parts();
        sections += open_texts(false);
        sections += folded_texts();
        sections += downloads();
        const Html body = banner() + Html::element("nav", {{"class", "menu"}}, Html::element("ul", {}, menu_)) +
                          Html::element("main", {}, sections) + footer();
        return Html::element("html", {{"lang", page_->language}}, head(style_sheet) + Html::element("body", {}, body));
    }

private:
    static Html box(const std::string& look, const Html& inside) {
        return inside.empty() ? inside : Html::element("div", {{"class", look}}, inside);
    }

    [[nodiscard]] Html prose(const Spans& words) const { return html_of(words, page_->language, *files_); }

    [[nodiscard]] Html head(const std::string& style_sheet) const {
        std::string css = palette_of(page_->colour);
        if (font_) { // the browser thickens a face that is not bold, as the pages do
            css += fmt::format(
                "@font-face {{ font-family: Display; src: url({}); font-weight: {}; font-display: swap; }}\n",
                font_->file, display_type_->emboldened ? 400 : 700);
        }
        Html all = Html::lone("meta", {{"charset", "utf-8"}}) +
                   Html::lone("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
                   Html::lone("meta", {{"name", "theme-color"}, {"content", to_hex(page_->colour)}}) +
                   html_line("title", {}, page_->title + (page_->subtitle.empty() ? "" : " · " + page_->subtitle));
        if (!page_->summary.empty()) {
            all += Html::lone("meta", {{"name", "description"}, {"content", text_of(page_->summary)}});
        }
        return Html::element("head", {}, all + Html::style_sheet(css + style_sheet));
    }

    [[nodiscard]] Html languages() const {
        Html links;
        for (const WebLanguage& language : page_->languages) {
            links += html_line("a",
                               {{"href", language.file},
                                {"lang", language.code},
                                {"hreflang", language.code},
                                {"aria-current", language.code == page_->language ? "page" : ""}},
                               language.name);
        }
        return page_->languages.size() < 2
                   ? Html()
                   : Html::element("nav", {{"class", "languages"}, {"aria-label", page_->word("web_language")}}, links);
    }

    [[nodiscard]] Html buttons(const WebDownload& download) const {
        Html all;
        for (const WebDownload::File& file : download.files) {
            all +=
                Html::element("a",
                              {{"class", "button"},
                               {"href", file.name},
                               {"download", page_->name + "-" + file.name},
                               {"aria-label", download.title + ", " + file.paper + ", " + file.extent}},
                              html_line("b", {}, file.paper) + Html::text(" ") + html_line("small", {}, file.extent));
        }
        return box("buttons", all);
    }

    [[nodiscard]] Html banner() const {
        const Html museum =
            (page_->logo ? image_of(*page_->logo, *files_, true) : Html()) + html_line("span", {}, page_->museum);
        const bool drawn = !font_ && display_type_ != nullptr;
        constexpr std::size_t longest_short_title = 16;
        const Html title =
            Html::element("h1", {{"class", character_count(page_->title) > longest_short_title ? "long" : ""}},
                          drawn ? image_of(page_->lettering, *files_, true) : Html::text(page_->title)) +
            html_line("p", {{"class", "subtitle"}}, page_->subtitle);
        Html pitch = page_->summary.empty() ? Html() : Html::element("p", {}, prose(page_->summary));
        if (!page_->downloads.empty() && page_->downloads.front().is_kit) {
            pitch += html_line("p", {{"class", "call"}}, page_->word("web_get")) + buttons(page_->downloads.front());
        }
        const Html cover = page_->cover ? box("cover", image_of(*page_->cover, *files_, true)) : Html();
        return Html::element(
            "header", {{"class", "banner"}},
            box("top", box("museum", museum) + languages()) +
                box(page_->cover ? "hero pictured" : "hero", box("title", title) + cover + box("pitch", pitch)));
    }

    Html section(const std::string& id, const std::string& label, const std::string& look, const Html& inside) {
        menu_ += Html::element("li", {}, html_line("a", {{"href", "#" + id}}, label));
        return Html::element("section", {{"id", id}, {"class", look}}, box("inner", inside));
    }

    /// Nothing if there is nothing to put under its heading.
    Html headed_section(const std::string& id, const Html& inside) {
        const std::string label = page_->word("web_" + id);
        return inside.empty() ? inside : section(id, label, id, html_line("h2", {}, label) + inside);
    }

    Html parts() {
        const bool one_board = std::ranges::count(page_->parts, true, &WebPart::is_board) == 1;
        Html boards;
        Html others;
        for (const WebPart& part : page_->parts) {
            const Html count = html_line("span", {}, part.count > 1 ? "×\u00A0" + std::to_string(part.count) : "");
            (part.is_board ? boards : others) += Html::element(
                "figure",
                {{"style",
                  fmt::format("--shape:{:.2f}", std::clamp(part.figure.box.width / part.figure.box.height, 0.8, 2.0))}},
                enlargeable_image_of(part.figure, *files_) +
                    Html::element("figcaption", {}, Html::text(part.title + " ") + count));
        }
        return headed_section("parts", box(one_board ? "shelf board" : "shelf boards", boards) + box("shelf", others));
    }

    [[nodiscard]] bool has_own_title(const Article& article) const {
        return !article.title.empty() && !reads_as(article.title, page_->title);
    }

    [[nodiscard]] Html subtitle_of(Article article, const std::string& label) const {
        std::ranges::for_each(article.subtitle, [](Span& span) { span.italic = false; });
        return article.subtitle.empty() || reads_as(article.subtitle, label)
                   ? Html()
                   : Html::element("p", {{"class", "subtitle"}}, prose(article.subtitle));
    }

    Html open_text(const WebText& text, const std::string& id) {
        const Article article = article_of(*text.tags, page_->language, id, *files_);
        const Html title = has_own_title(article) ? prose(article.title) : Html::text(text.label);
        const Html contents = article.contents.empty()
                                  ? Html()
                                  : Html::element("nav", {{"class", "contents"}, {"aria-label", text.label}},
                                                  Html::element("ul", {}, article.contents));
        return section(id, text.label, "text",
                       Html::element("header", {}, Html::element("h2", {}, title) + subtitle_of(article, text.label)) +
                           contents + Html::element("article", {}, article.body));
    }

    Html folded_text(const WebText& text, const std::string& id) {
        const Article article = article_of(*text.tags, page_->language, id, *files_);
        const Html title =
            has_own_title(article) ? Html::element("h3", {{"class", "level-1"}}, prose(article.title)) : Html();
        return Html::element("details", {{"id", id}},
                             html_line("summary", {}, text.label) +
                                 Html::element("article", {}, title + subtitle_of(article, text.label) + article.body));
    }

    std::string next_id() { return "text-" + std::to_string(++texts_); }

    Html open_texts(bool story) {
        Html all;
        for (const WebText& text : page_->texts) {
            all += text.open && text.is_story == story ? open_text(text, next_id()) : Html();
        }
        return all;
    }

    /// They are not in the menu, which a phone must hold.
    Html folded_texts() {
        Html all;
        for (const WebText& text : page_->texts) {
            all += text.open ? Html() : folded_text(text, next_id());
        }
        return all.empty() ? all
                           : Html::element("section", {{"class", "more"}},
                                           box("inner", html_line("h2", {}, page_->word("web_more")) + all));
    }

    Html downloads() {
        if (page_->downloads.empty()) {
            return {};
        }
        Html advice = html_line("p", {}, page_->word("web_how"));
        if (!page_->needs.empty()) {
            advice += Html::element("p", {}, prose(page_->needs));
        }
        Html rows;
        for (const WebDownload& download : page_->downloads) {
            rows += Html::element("li", {{"class", download.is_kit ? "kit" : ""}},
                                  html_line("span", {}, download.title) + buttons(download));
        }
        return headed_section("downloads", box("advice", advice) + Html::element("ul", {}, rows));
    }

    [[nodiscard]] Html footer() const {
        Html all = html_line("p", {{"class", "publisher"}}, page_->museum) + html_line("p", {}, page_->address) +
                   html_line("p", {}, page_->credits);
        if (font_) {
            all += Html::element("p", {}, html_line("a", {{"href", font_->notice}}, page_->word("web_font")));
        }
        return Html::element("footer", {}, box("inner", all));
    }

    const WebPage* page_;
    WebFiles* files_;
    const GlyphRun* display_type_;
    std::optional<WebFont> font_;
    Html menu_;
    int texts_ = 0;
};

} // namespace

std::string web_page_of(const WebPage& page, const std::string& style_sheet, WebFiles& files) {
    return WebPageWriter(page, files).write(style_sheet).file();
}

} // namespace pb
