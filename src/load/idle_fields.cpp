#include "load/idle_fields.h"

namespace pb {
namespace {

bool text_reads(const std::string& text, const std::string& field) {
    for (std::size_t at = text.find(field); at != std::string::npos; at = text.find(field, at + 1)) {
        const std::size_t brace = text.find_last_of("{}", at);
        if (brace != std::string::npos && text[brace] == '{' &&
            (text[brace + 1] == '=' || text.compare(brace, std::string_view("{if =").size(), "{if =") == 0 ||
             is_one_of(text.substr(at + field.size(), 1), "} . | ]"))) {
            return true;
        }
    }
    return text.find("{if " + field + " ") != std::string::npos;
}

/// In a value, or as the key of a condition.
bool tree_reads(const Node& node, const std::string& field) {
    const bool is_condition = is_one_of(node.key, "when unless where");
    return text_reads(node.text, field) || std::ranges::any_of(node.items, [&](const Node& item) {
               return (is_condition && item.key.starts_with(field)) || tree_reads(item, field);
           });
}

bool document_reads(const Component& component, const std::string& field) {
    const auto* document = std::get_if<Document>(&component.content);
    return document != nullptr && std::ranges::any_of(document->sources, [&](const Source& source) {
               return text_reads(source->text, field);
           });
}

} // namespace

std::vector<Problem> find_idle_fields(const Node& stock_templates, const Loading& loading) {
    const Node& fields = loading.draft.tree["fields"];
    if (std::ranges::none_of(fields.items, is_stock, &Node::place)) {
        return {};
    }
    Strings in_use;
    std::vector<const Node*> idle;
    for (const Node& field : fields.items) {
        const auto in_document = [&](const Component& component) { return document_reads(component, field.key); };
        if (is_stock(field.place) || tree_reads(loading.draft.tree, field.key) ||
            tree_reads(stock_templates, field.key) || std::ranges::any_of(loading.game.components, in_document)) {
            in_use.push_back(field.key);
        } else {
            idle.push_back(&field);
        }
    }
    std::vector<Problem> found;
    for (const Node* field : idle) {
        const bool is_slip = field->is_table() || closest_name(field->key, in_use);
        found.push_back({is_slip ? Severity::warning : Severity::note, "unused", field->key_place,
                         say("nothing reads {0} under [fields]", in_quotes(field->key)),
                         field->is_table() ? say("move this line to the top of the file, above every [heading]")
                                           : suggestion(field->key, in_use)});
    }
    return found;
}

} // namespace pb
