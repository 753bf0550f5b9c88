#include "output/web/html.h"

#include "base/strings.h"

namespace pb {

Html Html::text(std::string_view words) {
    std::string markup;
    for (const char byte : words) {
        switch (byte) {
        case '&': markup += "&amp;"; break;
        case '<': markup += "&lt;"; break;
        case '>': markup += "&gt;"; break;
        case '"': markup += "&quot;"; break;
        default: markup += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
        }
    }
    return Html(std::move(markup));
}

Html Html::lone(std::string_view name, const HtmlAttributes& attributes) {
    std::string markup = "<" + std::string(name);
    for (const auto& [key, value] : attributes) {
        if (!value.empty() || std::string_view(key) == "alt") {
            markup.append(" ").append(key).append("=\"").append(text(value).markup_).append("\"");
        }
    }
    return Html(markup + ">");
}

Html Html::element(std::string_view name, const HtmlAttributes& attributes, const Html& inside) {
    const bool among_words = is_one_of(name, "a b em span strong small");
    return lone(name, attributes) + inside + Html("</" + std::string(name) + (among_words ? ">" : ">\n"));
}

Html Html::style_sheet(std::string css) { return element("style", {}, Html(replaced(std::move(css), "<", "\\3c "))); }

} // namespace pb
