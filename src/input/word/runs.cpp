// The words of a paragraph.
#include "input/word/reader.h"

#include "base/address.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

bool in_same_manner(const Inline& one, const Inline& other) {
    return one.bold == other.bold && one.italic == other.italic && one.link == other.link;
}

/// Of `HYPERLINK "https://example.org"`.
std::string link_in(const std::string& instruction) {
    const Strings parts = split(instruction, '"');
    return parts.size() > 1 && trimmed(parts[0]) == "HYPERLINK" && is_address(parts[1]) ? parts[1] : "";
}

/// Word splits a run wherever it was edited or spell-checked. What stands in braces takes the manner of its start.
Inlines with_whole_braces(const Inlines& text) {
    const std::string all = words_in(text);
    Inlines whole;
    std::size_t start = 0;
    std::size_t close = 0; // just past the braces that were opened last
    for (const Inline& run : text) {
        const std::size_t end = start + run.text.size();
        const std::size_t own = std::clamp(close, start, end);
        if (own > start) {
            whole.back().text += all.substr(start, own - start);
        }
        if (own < end && (whole.empty() || !in_same_manner(whole.back(), run))) {
            whole.push_back(run);
            whole.back().text.clear();
        }
        if (const std::string_view rest = std::string_view(all).substr(own, end - own); !rest.empty()) {
            whole.back().text += rest;
            const std::size_t brace = rest.find_last_of("{}");
            const std::size_t next =
                brace != std::string::npos && rest[brace] == '{' ? all.find_first_of("{}", end) : all.size();
            close = next < all.size() && all[next] == '}' ? next + 1 : close;
        }
        start = end;
    }
    return whole;
}

/// With single spaces, and none at either end: people indent and align with them.
void tidy_spaces(Inlines& text) {
    char previous = '\n';
    for (Inline& run : text) {
        std::erase_if(run.text, [&](char byte) {
            const bool needless =
                (byte == ' ' && previous == ' ') || ((byte == ' ' || byte == '\n') && previous == '\n');
            previous = needless ? previous : byte;
            return needless;
        });
    }
    for (; !text.empty(); text.pop_back()) {
        std::string& last = text.back().text;
        if (last.erase(last.find_last_not_of(" \n") + 1); !last.empty()) {
            break;
        }
    }
    std::erase_if(text, [](const Inline& run) { return run.text.empty(); });
}

std::string tab_in(const pugi::xml_node& paragraph_properties) {
    const auto has_leader = [](const pugi::xml_node& stop) {
        return std::string_view(attribute_named(stop, "leader").as_string("none")) != "none";
    };
    return child_named(paragraph_properties, "tabs").find_child(has_leader).empty() ? " " : " ………………………… ";
}

std::string symbol_of(const pugi::xml_node& symbol) {
    constexpr int hexadecimal = 16;
    const std::string_view digits = attribute_named(symbol, "char").value();
    unsigned code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, hexadecimal);
    return word_symbol(attribute_named(symbol, "font").value(), code);
}

/// With its digits as superscripts, if it has nothing else.
std::string raised_digits(const std::string& text) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (text.find_first_not_of("0123456789") != std::string::npos) {
        return text;
    }
    std::string result;
    for (const char digit : text) {
        result += raised.at(static_cast<std::size_t>(digit - '0'));
    }
    return result;
}

} // namespace

void WordReader::read_inlines(const pugi::xml_node& parent, const std::string& link, Line& line) {
    for (const pugi::xml_node& node : parent) {
        const std::string_view name = local_name(node.name());
        if (name == "r") {
            read_run(node, link, line);
        } else if (name == "hyperlink") {
            const std::string& address = links_.addresses[attribute_named(node, "id").value()];
            const std::string anchor = attribute_named(node, "anchor").value();
            count(address.size());
            const std::string whole = anchor.empty() ? address : joined({address, anchor}, "#");
            read_inlines(node, is_address(address) ? whole : "", line);
        } else if (name == "fldSimple") {
            read_inlines(node, link_in(attribute_named(node, "instr").value()), line);
        } else if (is_word_wrapper(name) || name == "AlternateContent") {
            read_inlines(name == "AlternateContent" ? first_choice(node) : node, link, line);
        } else if (!is_word_bookkeeping(name)) {
            leave_out(name.starts_with("oMath") ? Omission::equation : Omission::unknown, name);
        }
    }
}

void WordReader::read_run(const pugi::xml_node& run, const std::string& link, Line& line) {
    const pugi::xml_node properties = child_named(run, "rPr");
    const auto is = [&](std::string_view name) { return styles_.is_on(name, properties, line.properties); };
    const bool has_words = !trimmed(child_named(run, "t").child_value()).empty();
    if (is("vanish")) {
        leave_out(Omission::hidden_text);
        return;
    }
    const Inline manner{.text = "",
                        .bold = is("b"),
                        .italic = is("i"),
                        .link = link.empty() && !fields_.empty() ? fields_.back().link : link};
    count(manner.link.size());
    if (has_words && (is("strike") || is("dstrike"))) {
        leave_out(Omission::striking);
    }
    if (has_words && manner.link.empty() && is_switched_on(child_named(properties, "u"))) {
        leave_out(Omission::underlining);
    }
    for (const pugi::xml_node& node : run) {
        read_run_part(node, manner, line);
    }
}

void WordReader::read_run_part(const pugi::xml_node& node, const Inline& manner, Line& line) {
    const std::string_view name = local_name(node.name());
    const std::string type = attribute_named(node, "type").value();
    if (name == "t") {
        const bool raised =
            std::string_view(word_setting(child_named(node.parent(), "rPr"), "vertAlign").value()) == "superscript";
        std::string words = node.text().get();
        std::ranges::replace_if(
            words, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
        add_words(raised ? raised_digits(words) : words, manner, line);
    } else if (name == "br" && (type == "page" || type == "column")) {
        count();
        line.add_beside({.role = TypedParagraph::Role::block,
                         .block = {.text = {{.text = "{" + type + "}", .offset = transcript_.size()}}}});
    } else if (name == "br" || name == "cr") {
        add_words("\n", manner, line);
    } else if (name == "tab" || name == "ptab") {
        add_words(tab_in(line.properties), manner, line);
    } else if (name == "noBreakHyphen") {
        add_words("-\u2060", manner, line);
    } else if (name == "sym") {
        const std::string sign = symbol_of(node);
        sign.empty() ? leave_out(Omission::symbol, attribute_named(node, "font").value())
                     : add_words(sign, manner, line);
    } else if (name == "fldChar" || name == "instrText") {
        read_field_mark(node, manner, line);
    } else if (name == "footnoteReference" || name == "endnoteReference") {
        notes_.emplace_back(name.substr(0, name.find('R')), attribute_named(node, "id").value());
        add_words(raised_digits(std::to_string(notes_.size())), manner, line);
    } else if (is_one_of(name, "drawing pict object AlternateContent")) {
        read_drawing(node, line);
    } else if (name == "ruby") {
        read_inlines(node, manner.link, line);
    } else if (!is_word_bookkeeping(name)) {
        leave_out(name == "commentReference" ? Omission::comment : Omission::unknown, name);
    }
}

void WordReader::read_field_mark(const pugi::xml_node& mark, const Inline& manner, Line& line) {
    const std::string_view type = attribute_named(mark, "fldCharType").value();
    if (type == "begin") {
        if (const pugi::xml_node box = descendant_named(mark, "checkBox")) {
            const pugi::xml_node ticked = child_named(box, "checked");
            add_words(is_switched_on(ticked.empty() ? child_named(box, "default") : ticked) ? "☒" : "☐", manner, line);
        }
        count();
        fields_.emplace_back();
    } else if (fields_.empty()) {
        return;
    } else if (type == "end") {
        fields_.pop_back();
    } else if (type == "separate") {
        fields_.back() = {"", link_in(fields_.back().instruction), true};
    } else {
        fields_.back().instruction += mark.text().get();
    }
}

void WordReader::add_words(const std::string& words, Inline manner, Line& line) {
    count(words.size() + manner.link.size());
    if (fields_.empty() || fields_.back().in_result) {
        manner.text = words;
        line.text.push_back(std::move(manner));
    }
}

/// Also writes it as the next line of the transcript.
Inlines WordReader::finished(Inlines text) {
    tidy_spaces(text);
    text = with_whole_braces(text);
    for (Inline& run : text) {
        run.text = checked_text(run.text);
        run.link = checked_text(run.link);
        run.offset = transcript_.size();
        transcript_ += replaced(run.text, "\n", " ");
    }
    transcript_ += text.empty() ? "" : "\n";
    return text;
}

} // namespace pb
