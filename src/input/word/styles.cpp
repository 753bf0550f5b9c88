#include "input/word/styles.h"

#include "base/limits.h"
#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

constexpr int largest_item_number = 32'767;
constexpr int heading_levels = 9;

/// Word keeps a built-in style's English name whatever its language. Other writers keep the name that they show.
std::string style_name(const pugi::xml_node& style) { return folded(word_setting(style, "name").value()); }

std::optional<TypedParagraph> paragraph_in_style(const std::string& name) {
    using enum TypedParagraph::Role;
    static const std::map<std::string_view, TypedParagraph::Role> roles{
        {"title", title},       {"tytuł", title},         {"titre", title},           {"subtitle", subtitle},
        {"podtytuł", subtitle}, {"sous-titre", subtitle}, {"caption", caption},       {"legenda", caption},
        {"podpis", caption},    {"légende", caption},     {"quote", quote},           {"intense quote", quote},
        {"quotations", quote},  {"block text", quote},    {"block quotation", quote}, {"cytat", quote},
        {"cytaty", quote},      {"citation", quote}};
    if (const auto known = roles.find(name); known != roles.end()) {
        return TypedParagraph{known->second};
    }
    const Strings words = split(name, ' ');
    if (words.size() == 2 && is_one_of(words.front(), "heading nagłówek titre")) {
        if (const int level = parse_count(words.back()).value_or(0); level >= 1 && level <= heading_levels) {
            return TypedParagraph{heading, {}, level};
        }
    }
    return std::nullopt;
}

std::string roman_numeral(int number) {
    constexpr std::array<std::pair<int, const char*>, 13> numerals{{{1000, "m"},
                                                                    {900, "cm"},
                                                                    {500, "d"},
                                                                    {400, "cd"},
                                                                    {100, "c"},
                                                                    {90, "xc"},
                                                                    {50, "l"},
                                                                    {40, "xl"},
                                                                    {10, "x"},
                                                                    {9, "ix"},
                                                                    {5, "v"},
                                                                    {4, "iv"},
                                                                    {1, "i"}}};
    std::string text;
    for (const auto& [value, letters] : numerals) {
        for (; number >= value; number -= value) {
            text += letters;
        }
    }
    return text;
}

std::string numeral_in(std::string_view format, int number) {
    constexpr int letters = 26;
    std::string text = std::to_string(number);
    if (number > 0 && format.ends_with("Roman")) {
        text = roman_numeral(number);
    } else if (number > 0 && number <= letters * letters && format.ends_with("Letter")) {
        text.assign(static_cast<std::size_t>((number - 1) / letters) + 1,
                    static_cast<char>('a' + (number - 1) % letters));
    }
    return format.starts_with("upper") ? upper_case(text) : text;
}

pugi::xml_node at_level(const pugi::xml_node& parent, int level) {
    return parent.find_child(
        [&](const pugi::xml_node& node) { return attribute_named(node, "ilvl").as_int(-1) == level; });
}

/// A tick box stays one. Other bullets are the page's own.
std::string bullet_of(const pugi::xml_node& level) {
    const std::string text = word_setting(level, "lvlText").value();
    const std::string_view font = attribute_named(child_named(child_named(level, "rPr"), "rFonts"), "ascii").value();
    const bool is_box =
        is_one_of(text, "☐ □ ❏ ❑") || (!text.empty() && word_symbol(font, characters(text).front()) == "☐");
    return is_box ? "☐" : "";
}

} // namespace

pugi::xml_attribute word_setting(const pugi::xml_node& parent, std::string_view name) {
    return attribute_named(child_named(parent, name), "val");
}

bool is_switched_on(const pugi::xml_node& setting) {
    const std::string_view value = attribute_named(setting, "val").as_string("on");
    return !setting.empty() && !is_one_of(value, "0 false off none");
}

std::string word_symbol(std::string_view font, char32_t code) {
    static const std::map<char32_t, const char*> wingdings{
        {0x6F, "☐"}, {0x70, "☐"}, {0x71, "☐"}, {0x72, "☐"}, {0xA8, "☐"}, {0x78, "☒"}, {0xFD, "☒"},
        {0xFE, "☑"}, {0x9F, "•"}, {0xA7, "•"}, {0xDF, "←"}, {0xE0, "→"}, {0xE7, "←"}, {0xE8, "→"}};
    static const std::map<char32_t, const char*> symbol{{0x2D, "−"}, {0xA3, "≤"}, {0xAC, "←"}, {0xAE, "→"}, {0xB0, "°"},
                                                        {0xB1, "±"}, {0xB3, "≥"}, {0xB4, "×"}, {0xB7, "•"}};
    constexpr char32_t private_page = 0xF000;
    const auto& signs = font == "Symbol" ? symbol : wingdings;
    const auto sign = signs.find(code >= private_page ? code - private_page : code);
    return sign != signs.end() && (font == "Symbol" || font == "Wingdings") ? sign->second : "";
}

WordStyles::WordStyles(const pugi::xml_node& styles, const pugi::xml_node& numbering) {
    for (const pugi::xml_node& style : children_named(styles, "style")) {
        styles_.try_emplace(attribute_named(style, "styleId").value(), style);
    }
    for (const pugi::xml_node& list : children_named(numbering, "num")) {
        lists_.try_emplace(attribute_named(list, "numId").value(), list);
    }
    for (const pugi::xml_node& definition : children_named(numbering, "abstractNum")) {
        definitions_.try_emplace(attribute_named(definition, "abstractNumId").value(), definition);
    }
}

std::vector<pugi::xml_node> WordStyles::lineage(const pugi::xml_attribute& id) const {
    std::vector<pugi::xml_node> line;
    for (auto style = styles_.find(id.value());
         style != styles_.end() && line.size() < limits::nesting && std::ranges::count(line, style->second) == 0;
         style = styles_.find(word_setting(style->second, "basedOn").value())) {
        line.push_back(style->second);
    }
    return line;
}

pugi::xml_node WordStyles::inherited(const pugi::xml_attribute& id, std::string_view group,
                                     std::string_view name) const {
    for (const pugi::xml_node& style : lineage(id)) {
        if (const pugi::xml_node found = child_named(child_named(style, group), name)) {
            return found;
        }
    }
    return {};
}

bool WordStyles::is_on(std::string_view name, const pugi::xml_node& run_properties,
                       const pugi::xml_node& paragraph_properties) const {
    if (const pugi::xml_node own = child_named(run_properties, name)) {
        return is_switched_on(own);
    }
    // Emphasis within an italic paragraph is upright.
    return is_switched_on(inherited(word_setting(run_properties, "rStyle"), "rPr", name)) !=
           is_switched_on(inherited(word_setting(paragraph_properties, "pStyle"), "rPr", name));
}

bool WordStyles::is_in_contents(const pugi::xml_node& paragraph_properties) const {
    const std::vector<pugi::xml_node> line = lineage(word_setting(paragraph_properties, "pStyle"));
    const std::string name = line.empty() ? "" : style_name(line.front());
    return name.starts_with("toc ") || name.starts_with("contents ");
}

bool WordStyles::marks_first_row(const pugi::xml_node& table_properties) const {
    const auto styles_first_row = [](const pugi::xml_node& part) {
        return std::string_view(attribute_named(part, "type").value()) == "firstRow";
    };
    return attribute_named(child_named(table_properties, "tblLook"), "firstRow").as_bool(true) &&
           std::ranges::any_of(lineage(word_setting(table_properties, "tblStyle")), [&](const pugi::xml_node& style) {
               return !style.find_child(styles_first_row).empty();
           });
}

TypedParagraph WordStyles::start_paragraph(const pugi::xml_node& properties) {
    const pugi::xml_attribute style_id = word_setting(properties, "pStyle");
    const auto own_or_inherited = [&](std::string_view name) {
        const pugi::xml_node own = child_named(properties, name);
        return own.empty() ? inherited(style_id, "pPr", name) : own;
    };
    std::optional<TypedParagraph> styled;
    for (const pugi::xml_node& style : lineage(style_id)) {
        styled = styled ? styled : paragraph_in_style(style_name(style));
    }
    const int outline = attribute_named(own_or_inherited("outlineLvl"), "val").as_int(heading_levels);
    if (!styled && outline >= 0 && outline < heading_levels) {
        styled = {TypedParagraph::Role::heading, {}, outline + 1};
    }

    const pugi::xml_node numbering = own_or_inherited("numPr");
    pugi::xml_attribute list = word_setting(numbering, "numId");
    list = list.empty() ? word_setting(inherited(style_id, "pPr", "numPr"), "numId") : list;
    TypedParagraph item;
    item.level = std::clamp(word_setting(numbering, "ilvl").as_int(), 0, static_cast<int>(list_levels) - 1);
    count_item(list.value(), item);
    if (styled && (styled->role == TypedParagraph::Role::heading || item.role != TypedParagraph::Role::item)) {
        styled->marker = item.marker;
        return *styled;
    }
    return item;
}

/// A list may borrow its definition from a list style.
pugi::xml_node WordStyles::definition_of(const pugi::xml_node& list) const {
    const auto own = [&](const pugi::xml_node& of) {
        const auto found = definitions_.find(word_setting(of, "abstractNumId").value());
        return found != definitions_.end() ? found->second : pugi::xml_node();
    };
    const pugi::xml_node borrowed = inherited(word_setting(own(list), "numStyleLink"), "pPr", "numPr");
    const auto lender = lists_.find(word_setting(borrowed, "numId").value());
    return own(lender != lists_.end() ? lender->second : list);
}

void WordStyles::count_item(const std::string& list_id, TypedParagraph& item) {
    constexpr std::size_t longest_pattern = 60;
    const auto list = lists_.find(list_id);
    if (list == lists_.end()) {
        return;
    }
    const pugi::xml_node definition = definition_of(list->second);
    const auto level_at = [&](int level) {
        const pugi::xml_node own = child_named(at_level(list->second, level), "lvl");
        return own.empty() ? at_level(definition, level) : own;
    };
    const auto number_in = [](const pugi::xml_attribute& start) {
        return std::clamp(start.as_int(1), 0, largest_item_number);
    };
    const pugi::xml_node level = level_at(item.level);
    const std::string_view format = word_setting(level, "numFmt").value();
    if (level.empty() || format == "none") {
        return;
    }
    item.role = TypedParagraph::Role::item;
    Counts& counts = counts_[definition];
    std::optional<int>& count = counts.at(static_cast<std::size_t>(item.level));
    std::fill(counts.begin() + item.level + 1, counts.end(), std::nullopt);
    if (format == "bullet") {
        item.marker = bullet_of(level);
        return;
    }
    const pugi::xml_attribute restart = word_setting(at_level(list->second, item.level), "startOverride");
    if (begun_.emplace(list_id, item.level).second && !restart.empty()) {
        item.number = number_in(restart);
    } else {
        item.number = count ? *count + 1 : number_in(word_setting(level, "start"));
    }
    count = item.number;
    const std::string pattern = word_setting(level, "lvlText").value();
    item.marker = pattern.size() <= longest_pattern ? pattern : "";
    for (int above = 0; above <= item.level; ++above) {
        const int number =
            counts.at(static_cast<std::size_t>(above)).value_or(number_in(word_setting(level_at(above), "start")));
        item.marker = replaced(
            std::move(item.marker), "%" + std::to_string(above + 1),
            numeral_in(word_setting(level_at(above), "numFmt").value(), std::min(number, largest_item_number)));
    }
}

} // namespace pb
