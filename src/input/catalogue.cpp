#include "input/catalogue.h"

#include <gettext-po.h>
#include <memory>

namespace pb {
namespace {

Strings forms_of_entry(po_message_t entry) {
    if (po_message_msgid_plural(entry) == nullptr) {
        return {po_message_msgstr(entry)};
    }
    Strings forms;
    while (const char* form = po_message_msgstr_plural(entry, static_cast<int>(forms.size()))) {
        forms.emplace_back(form);
    }
    return forms;
}

} // namespace

Strings catalogue_languages(const fs::path& folder) {
    Strings languages{Catalogue().language};
    for (const fs::path& file : entries_of(folder)) {
        if (extension_of(file) == ".po") {
            languages.push_back(to_text(file.stem()));
        }
    }
    return languages;
}

Catalogue read_catalogue(const fs::path& folder, const std::string& language) {
    Catalogue catalogue;
    if (language == catalogue.language) {
        return catalogue;
    }
    constexpr po_xerror_handler quiet{[](auto...) {}, [](auto...) {}};
    const std::unique_ptr<po_file, void (*)(po_file_t)> file(
        po_file_read(to_text(folder / to_path(language + ".po")).c_str(), &quiet), po_file_free);
    if (!file) {
        return catalogue;
    }
    catalogue.language = language;
    const std::unique_ptr<struct po_message_iterator, void (*)(po_message_iterator_t)> entries(
        po_message_iterator(file.get(), nullptr), po_message_iterator_free);
    while (po_message_t entry = po_next_message(entries.get())) {
        const std::string id = po_message_msgid(entry); // the header's is empty
        Strings forms = forms_of_entry(entry);
        if (!id.empty() && !forms.empty() && !forms.front().empty() && po_message_is_fuzzy(entry) == 0) {
            catalogue.forms.emplace(id, std::move(forms));
        }
    }
    return catalogue;
}

} // namespace pb
