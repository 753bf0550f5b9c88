#include "load/options/reference.h"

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

/// What a table has in common with others comes before it, and what it holds after it.
void add_sections(const Schema& schema, std::set<std::string>& done, std::string& page) {
    if (!done.insert(schema.title).second) {
        return;
    }
    if (schema.options.empty() && schema.others != nullptr) {
        add_sections(schema.others(), done, page);
        return;
    }
    if (schema.common != nullptr) {
        add_sections(schema.common(), done, page);
    }
    page += "\n## " + schema.title + "\n\n";
    if (schema.common != nullptr) {
        page += "Also takes the keys of: " + schema.common().title + ".\n\n";
    }
    page += "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const Option& option : schema.options) {
        page += reference_row(option);
    }
    for (const Schema::Variant& variant : schema.variants) {
        add_sections(variant.schema(), done, page);
    }
    for (const Option& option : schema.options) {
        if (option.inner != nullptr) {
            add_sections(option.inner(), done, page);
        }
    }
}

} // namespace

std::string reference_page(const Schema& top) {
    std::string page = "# Every key\n\nThis page is written by `punchboard reference`, from the declarations that the "
                       "program reads files with.\n";
    std::set<std::string> done;
    add_sections(top, done, page);
    return page;
}

} // namespace pb
