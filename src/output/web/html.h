// Markup that is put together only from elements and escaped text, so that no text can become markup.
#pragma once

#include <string>
#include <vector>

namespace pb {

/// One with a blank value is left out, unless it is an `alt`.
using HtmlAttributes = std::vector<std::pair<const char*, std::string>>;

class Html {
public:
    Html() = default;
    static Html text(std::string_view words);
    static Html element(std::string_view name, const HtmlAttributes& attributes, const Html& inside);
    /// One that holds nothing and has no end, as an `img`.
    static Html lone(std::string_view name, const HtmlAttributes& attributes = {});
    static Html style_sheet(std::string css);

    Html& operator+=(const Html& more) {
        markup_ += more.markup_;
        return *this;
    }
    friend Html operator+(Html some, const Html& more) { return std::move(some += more); }

    [[nodiscard]] bool empty() const { return markup_.empty(); }
    /// With this as its root.
    [[nodiscard]] std::string file() const { return "<!doctype html>\n" + markup_; }

private:
    explicit Html(std::string markup) : markup_(std::move(markup)) {}

    std::string markup_;
};

/// An element of just these words, or nothing if there are none.
inline Html html_line(std::string_view name, const HtmlAttributes& attributes, std::string_view words) {
    return words.empty() ? Html() : Html::element(name, attributes, Html::text(words));
}

} // namespace pb
