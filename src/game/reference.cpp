#include "game/options.h"

namespace pb::options {
namespace {

std::string section(const Schema& schema) {
    std::string text = "\n## " + schema.title + "\n\n";
    if (schema.common != nullptr) {
        text += "Also takes the keys of: " + schema.common->title + ".\n\n";
    }
    text += "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const Option& option : schema.options) {
        const std::string fallback = option.fallback.empty() ? "" : "`" + std::string(option.fallback) + "`";
        text += "| `" + std::string(option.name) + "` | " + expected_form(option) + " | " + fallback + " | " +
                std::string(option.help) + " |\n";
    }
    return text;
}

} // namespace

std::string reference() {
    std::string text = "# Every key\n\nThis page is written by `punchboard reference`, from the declarations that the "
                       "program reads files with.\n";
    for (const Schema* schema :
         {&game(), &print(), &component(), &rows(), &range(), &pieces(), &layout_template(), &any_layer()}) {
        text += section(*schema);
    }
    for (const std::string& type : layer_types()) {
        text += section(*layer(type));
    }
    for (const Schema* schema : {&gradient(), &table_column(), &board()}) {
        text += section(*schema);
    }
    for (const std::string& key : board_parts()) {
        text += section(board_part(key));
    }
    for (const Schema* schema :
         {&terrain(), &theme(), &track(), &track_space(), &net(), &campaign(), &scenario(), &scenario_part(),
          &scenario_change(), &cover(), &expect(), &odds(), &document(), &figure(), &callout(), &museum()}) {
        text += section(*schema);
    }
    return text;
}

} // namespace pb::options
