#include "load/options/reference.h"

#include <cctype>
#include <set>

namespace pb {
namespace {

std::string reference_row(const Option& option) {
    std::string form(option.form.description);
    if (!option.choices.empty()) {
        form += " " + joined(option.choices, ", ");
    }
    const std::string fallback = option.fallback.empty() ? "" : "`" + std::string(option.fallback) + "`";
    return "| `" + std::string(option.name) + "` | " + form + " | " + fallback + " | " + std::string(option.help) +
           " |\n";
}

struct ReferencePage {
    std::set<std::string> titles;
    std::string contents;
    std::string sections;
};

/// With the anchor that GitHub gives a heading.
std::string link_to_section(const std::string& title) {
    std::string anchor = replaced(lower_case(title), " ", "-");
    std::erase_if(anchor, [](unsigned char letter) { return letter != '-' && std::isalnum(letter) == 0; });
    return "[" + title + "](#" + anchor + ")";
}

/// What a table has in common with others comes before it, and what it holds after it.
void add_sections(const Schema& schema, std::size_t depth, ReferencePage& page) {
    if (!page.titles.insert(schema.title).second) {
        return;
    }
    if (schema.options.empty() && schema.others != nullptr) {
        add_sections(schema.others(), depth, page);
        return;
    }
    if (schema.common != nullptr) {
        add_sections(schema.common(), depth, page);
    }
    page.contents += std::string(2 * depth, ' ') + "- " + link_to_section(schema.title) + "\n";
    page.sections += "\n## " + schema.title + "\n\n";
    if (schema.common != nullptr) {
        page.sections += "Also takes the keys of: " + schema.common().title + ".\n\n";
    }
    page.sections += "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const Option& option : schema.options) {
        page.sections += reference_row(option);
    }
    for (const Schema::Variant& variant : schema.variants) {
        add_sections(variant.schema(), depth + 1, page);
    }
    for (const Option& option : schema.options) {
        if (option.inner != nullptr) {
            add_sections(option.inner(), depth + 1, page);
        }
    }
}

} // namespace

std::string reference_page(const Schema& top) {
    ReferencePage page;
    add_sections(top, 0, page);
    return "# Every key\n\nThis page is written by `punchboard reference`, from the declarations that the "
           "program reads files with.\n\n" +
           page.contents + page.sections;
}

} // namespace pb
