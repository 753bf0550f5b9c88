#include "output/web/article.h"

#include "base/address.h"
#include "picture/line_breaks.h"

#include <utility>

namespace pb {
namespace {

HtmlAttributes image_attributes(const WebPicture& picture, const std::string& description, bool urgent) {
    return {{"src", picture.file},
            {"alt", description},
            {"width", std::to_string(picture.size.width)},
            {"height", std::to_string(picture.size.height)},
            {"loading", urgent ? "" : "lazy"}};
}

Html icon_image(const Span& span, WebFiles& files) {
    constexpr double height = 6; // mm
    Picture icon;
    icon.add(Group{span.icon, Transform::scale(height)});
    HtmlAttributes attributes =
        image_attributes(add_web_picture(icon, {0, 0, span.icon_width * height, height}, files), span.icon_name, false);
    attributes.emplace_back("class", "icon");
    return Html::lone("img", attributes);
}

Html html_of_span(const Span& span, WebFiles& files) {
    if (span.icon) {
        return icon_image(span, files);
    }
    Html html;
    for (std::size_t at = 0; at < span.text.size();) {
        const std::size_t end = std::min(span.text.find('\n', at), span.text.size());
        html += Html::text(span.text.substr(at, end - at)) + (end < span.text.size() ? Html::lone("br") : Html());
        at = end + 1;
    }
    constexpr int least_bold = 600;
    const SpanStyle style = span.style ? *span.style : SpanStyle{};
    for (const auto& [wanted, element] : {std::pair{span.bold || style.weight >= least_bold, "strong"},
                                          {span.italic, "em"},
                                          {style.underline, "u"},
                                          {style.raised, "sup"}}) {
        html = wanted && !html.empty() ? Html::element(element, {}, html) : html;
    }
    return html;
}

/// A browser does not know at which spaces a language ends no line.
Spans with_bound_spaces(Spans words, const std::string& language) {
    std::u32string whole;
    for (const Span& span : words) {
        whole += characters(span.text);
    }
    bind_spaces(whole, language);
    std::u32string_view rest = whole;
    for (Span& span : words) {
        const std::size_t count = characters(std::exchange(span.text, {})).size();
        std::ranges::for_each(rest.substr(0, count), [&](char32_t character) { span.text += utf8(character); });
        rest.remove_prefix(count);
    }
    return words;
}

/// Only to the web and to mail, so that a stranger's game can run nothing.
Html linked(const std::string& address, const Html& inside) {
    return is_address(address) ? Html::element("a", {{"href", address}}, inside) : inside;
}

std::string css_class_of(Align align) {
    if (align == Align::centre) {
        return "centre";
    }
    return align == Align::right ? "right" : "";
}

class ArticleWriter {
public:
    ArticleWriter(std::string language, std::string id, WebFiles& files)
        : language_(std::move(language)), id_(std::move(id)), files_(&files) {}

    Article write(const Tag& document) {
        article_.body = html(document);
        return std::move(article_);
    }

private:
    Html inside(const Tag& tag) {
        Html all = html_of(tag.words, language_, *files_);
        for (const SharedTag& child : tag.children) {
            all += html(*child);
        }
        return all;
    }

    Html wrapped(std::string_view name, const Tag& tag, const HtmlAttributes& attributes = {}) {
        return Html::element(name, attributes, inside(tag));
    }

    /// The page has the museum's name and logo already. Any later title, as each label has, is a heading.
    Html masthead(const Tag& tag) {
        const bool first = !std::exchange(titled_, true);
        Html later;
        bool under_title = false;
        for (const SharedTag& child : tag.children) {
            const bool is_title = child->kind == Tag::Kind::heading;
            under_title = under_title || is_title;
            if (under_title && !child->is_picture() && first) {
                (is_title ? article_.title : article_.subtitle) = child->words;
            } else if (under_title && !child->is_picture()) {
                later += html(*child);
            }
        }
        return later;
    }

    Html heading(const Tag& tag) {
        constexpr int section_level = 2;
        constexpr int deepest = 6;
        const int depth = depths_.depth_of(tag.number);
        const std::string id = id_ + "-" + std::to_string(++headings_);
        const std::string look = "level-" + std::to_string(std::min(tag.number, 3));
        if (tag.number <= 2) {
            article_.contents +=
                Html::element("li", {{"class", look}}, html_line("a", {{"href", "#" + id}}, text_of(tag.words)));
        }
        return wrapped("h" + std::to_string(std::min(deepest, section_level + depth)), tag,
                       {{"id", id}, {"class", look}});
    }

    /// One that is too wide for a phone scrolls by itself, also from the keyboard.
    Html table(const Tag& tag) {
        Html head;
        Html body;
        for (const SharedTag& row : tag.children) {
            const bool heads = !row->children.empty() && row->children.front()->kind == Tag::Kind::header_cell;
            (heads ? head : body) += html(*row);
        }
        const Html rows = (head.empty() ? head : Html::element("thead", {}, head)) + Html::element("tbody", {}, body);
        return Html::element("div", {{"class", "table"}, {"tabindex", "0"}}, Html::element("table", {}, rows));
    }

    Html cell(const Tag& tag) {
        const bool heads = tag.kind == Tag::Kind::header_cell;
        return wrapped(heads ? "th" : "td", tag,
                       {{"scope", heads ? "col" : ""},
                        {"class", css_class_of(tag.align)},
                        {"style", tag.fill ? "background:" + to_hex(*tag.fill) : ""}});
    }

    Html plate(const Tag& tag) {
        const auto is_plate = [](const SharedTag& child) { return child->kind == Tag::Kind::plate; };
        return tag.children.empty()
                   ? Html()
                   : wrapped("figure", tag, {{"class", std::ranges::any_of(tag.children, is_plate) ? "abreast" : ""}});
    }

    Html picture(const Tag& tag) {
        constexpr double phone_width = 70; // mm of a figure that a phone shows at full size
        if (!tag.words.empty()) {          // what a QR code holds, since a phone cannot scan its own screen
            return linked(tag.words.front().link, image_of(tag, *files_));
        }
        return tag.box.width > phone_width ? enlargeable_image_of(tag, *files_) : image_of(tag, *files_);
    }

    Html timeline(const Tag& tag) {
        Html entries;
        for (const SharedTag& item : tag.children) {
            Html when;
            Html what;
            for (const SharedTag& half : item->children) {
                (half->kind == Tag::Kind::label ? when : what) += inside(*half);
            }
            entries += Html::element("dt", {}, when) + Html::element("dd", {}, what);
        }
        return Html::element("dl", {{"class", "timeline"}}, entries);
    }

    Html html(const Tag& tag) {
        using Kind = Tag::Kind;
        switch (tag.kind) {
        case Kind::part:
        case Kind::document:
        case Kind::label:
        case Kind::item_body: return inside(tag);
        case Kind::masthead: return masthead(tag);
        case Kind::heading: return heading(tag);
        case Kind::paragraph:
            return wrapped("p", tag, {{"style", tag.fill ? "border-color:" + to_hex(*tag.fill) : ""}});
        case Kind::quote: return wrapped("blockquote", tag);
        case Kind::side_box: return wrapped("aside", tag);
        case Kind::list:
            return tag.number < 0 ? wrapped("ul", tag)
                                  : wrapped("ol", tag, {{"start", tag.number == 1 ? "" : std::to_string(tag.number)}});
        case Kind::timeline: return timeline(tag);
        case Kind::roster: return wrapped("ul", tag, {{"class", "roster"}});
        case Kind::item: return wrapped("li", tag);
        case Kind::table: return table(tag);
        case Kind::row: return wrapped("tr", tag);
        case Kind::header_cell:
        case Kind::cell: return cell(tag);
        case Kind::plate: return plate(tag);
        case Kind::figure:
        case Kind::map:
        case Kind::icon: return picture(tag);
        case Kind::caption: return wrapped("figcaption", tag);
        case Kind::writing_lines:
            return Html::element("div", {{"class", "lines"}, {"style", "--lines:" + std::to_string(tag.number)}}, {});
        case Kind::rule: return Html::lone("hr");
        case Kind::contents:
        case Kind::entry:
        case Kind::repeat: break;
        }
        return {};
    }

    std::string language_;
    std::string id_;
    WebFiles* files_;
    Article article_;
    HeadingDepths depths_;
    int headings_ = 0;
    bool titled_ = false;
};

} // namespace

Html html_of(const Spans& spans, const std::string& language, WebFiles& files) {
    const Spans words = with_bound_spaces(spans, language);
    Html all;
    for (auto span = words.begin(); span != words.end();) {
        const std::string& address = span->link;
        Html part;
        for (; span != words.end() && span->link == address; ++span) {
            part += html_of_span(*span, files);
        }
        all += linked(address, part);
    }
    return all;
}

Html image_of(const Tag& figure, WebFiles& files, bool urgent) {
    return Html::lone(
        "img", image_attributes(add_web_picture(*figure.picture, figure.box, files), figure.description, urgent));
}

Html enlargeable_image_of(const Tag& figure, WebFiles& files) {
    const WebPicture picture = add_web_picture(*figure.picture, figure.box, files);
    return Html::element("a", {{"href", picture.file}, {"class", "enlarge"}},
                         Html::lone("img", image_attributes(picture, figure.description, false)));
}

Article article_of(const Tag& document, const std::string& language, const std::string& id, WebFiles& files) {
    return ArticleWriter(language, id, files).write(document);
}

} // namespace pb
