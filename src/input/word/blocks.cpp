// Paragraphs, tables and notes.
#include "input/word/reader.h"

#include <algorithm>
#include <utility>

namespace pb {
namespace {

using WordRole = TypedParagraph::Role;

constexpr int most_word_columns = 64;

/// Those of that name, also within wrappers, but for those that a tracked change deletes.
std::vector<pugi::xml_node> kept_children(const pugi::xml_node& parent, const std::string& name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node& node : parent) {
        const pugi::xml_node properties = child_named(node, name + "Pr");
        if (is_word_wrapper(local_name(node.name()))) {
            std::ranges::copy(kept_children(node, name), std::back_inserter(found));
        } else if (local_name(node.name()) == name && !child_named(properties, "del") &&
                   !child_named(properties, "cellDel")) {
            found.push_back(node);
        }
    }
    return found;
}

bool is_all_bold(const Inlines& text) {
    return std::ranges::all_of(text, [](const Inline& run) { return run.bold || trimmed(run.text).empty(); });
}

/// As `Block::number` has it.
int alignment_of(const pugi::xml_node& cell) {
    const std::string_view side = word_setting(child_named(child_named(cell, "p"), "pPr"), "jc").value();
    if (side == "center") {
        return 1;
    }
    return side == "right" || side == "end" ? 2 : 0;
}

/// A table that only places pictures or other tables on the page.
bool is_scaffolding(const pugi::xml_node& table) {
    return !table
                .find_node([](const pugi::xml_node& node) {
                    return is_one_of(local_name(node.name()), "tbl blip imagedata txbxContent");
                })
                .empty();
}

bool is_marked_as_heading(const pugi::xml_node& row) {
    const auto is_shaded = [](const pugi::xml_node& cell) {
        const pugi::xml_node shade = child_named(child_named(cell, "tcPr"), "shd");
        return !is_one_of(folded(attribute_named(shade, "fill").as_string("auto")), "auto ffffff");
    };
    return is_switched_on(child_named(child_named(row, "trPr"), "tblHeader")) ||
           std::ranges::all_of(kept_children(row, "tc"), is_shaded);
}

/// Bold, or written above cells that are left to be filled in.
bool reads_as_heading(const Block& row, const Block& next) {
    const auto is_blank = [](const Block& cell) { return cell.text.empty(); };
    const auto blanks = std::ranges::count_if(row.children, is_blank);
    return blanks < std::ssize(row.children) && (std::ranges::all_of(row.children, is_all_bold, &Block::text) ||
                                                 (blanks == 0 && std::ranges::any_of(next.children, is_blank)));
}

Inlines in_one_cell(TypedParagraphs paragraphs) {
    Inlines text;
    for (TypedParagraph& paragraph : paragraphs) {
        if (paragraph.text.empty()) {
            continue;
        }
        std::string opening = text.empty() ? "" : "\n";
        if (paragraph.role == WordRole::item) {
            opening += (paragraph.marker.empty() ? "•" : paragraph.marker) + " ";
        }
        paragraph.text.front().text.insert(0, opening);
        std::ranges::move(paragraph.text, std::back_inserter(text));
    }
    return text;
}

} // namespace

TypedParagraphs boxed(TypedParagraphs inside) {
    const auto illustrates = [](const TypedParagraph& one) {
        return one.role == WordRole::picture || one.role == WordRole::caption;
    };
    if (inside.size() == 2 && inside.front().role == WordRole::picture && inside.back().role == WordRole::body) {
        inside.back().role = WordRole::caption; // LibreOffice's frame round a picture, in a style of any name
    }
    if (std::ranges::all_of(inside, illustrates)) {
        return inside;
    }
    if (TypedParagraph& first = inside.front(); inside.size() > 1 && first.role == WordRole::body && first.stands_out) {
        first.role = WordRole::heading;
    }
    return {{.role = WordRole::block, .block = {Block::Kind::quote, 0, {}, blocks_of(std::move(inside))}}};
}

TypedParagraphs WordReader::read_blocks(const pugi::xml_node& parent) {
    TypedParagraphs paragraphs;
    Line line;
    for (const pugi::xml_node& node : parent) {
        read_block(node, line, paragraphs);
    }
    end_paragraph(std::move(line), paragraphs);
    return paragraphs;
}

void WordReader::read_block(const pugi::xml_node& node, Line& line, TypedParagraphs& into) {
    const std::string_view name = local_name(node.name());
    if (name == "p" && styles_.is_in_contents(child_named(node, "pPr"))) {
        leave_out(Omission::contents);
    } else if (name == "p") {
        line.properties = child_named(node, "pPr");
        read_inlines(node, "", line);
        // A paragraph whose end is deleted runs on into the next.
        if (const pugi::xml_node end = child_named(line.properties, "rPr");
            !child_named(end, "del") && !child_named(end, "moveFrom")) {
            end_paragraph(std::exchange(line, {}), into);
        }
    } else if (name == "tbl") {
        line.properties = {};
        end_paragraph(std::exchange(line, {}), into);
        read_table(node, into);
    } else if (is_word_wrapper(name) || name == "AlternateContent") {
        for (const pugi::xml_node& inner : name == "AlternateContent" ? first_choice(node) : node) {
            read_block(inner, line, into);
        }
    } else if (!is_word_bookkeeping(name)) {
        leave_out(name.starts_with("oMath") ? Omission::equation : Omission::unknown, name);
    }
}

void WordReader::end_paragraph(Line line, TypedParagraphs& into) {
    count();
    TypedParagraph paragraph = styles_.start_paragraph(line.properties);
    paragraph.marker = checked_text(paragraph.marker);
    if (paragraph.role == WordRole::heading && !paragraph.marker.empty() && !line.text.empty()) {
        line.text.front().text.insert(0, paragraph.marker + " ");
    }
    if (is_switched_on(child_named(line.properties, "pageBreakBefore")) && !into.empty()) {
        into.push_back(
            {.role = WordRole::block, .block = {.text = {{.text = "{page}", .offset = transcript_.size()}}}});
    }
    paragraph.text = finished(std::move(line.text));
    paragraph.stands_out = is_all_bold(paragraph.text);
    std::ranges::move(line.before, std::back_inserter(into));
    if (!paragraph.text.empty()) {
        into.push_back(std::move(paragraph));
    }
    std::ranges::move(line.after, std::back_inserter(into));
}

Block WordReader::read_row(const pugi::xml_node& row) {
    Block read{Block::Kind::row};
    const auto add_blanks = [&](int blanks) {
        for (int n = 0; n < std::min(blanks, most_word_columns); ++n) {
            count();
            read.children.push_back({Block::Kind::cell});
        }
    };
    add_blanks(word_setting(child_named(row, "trPr"), "gridBefore").as_int());
    for (const pugi::xml_node& cell : kept_children(row, "tc")) {
        const pugi::xml_node properties = child_named(cell, "tcPr");
        const int span = std::max(1, word_setting(properties, "gridSpan").as_int());
        if (span > 1 || std::string_view(word_setting(properties, "vMerge").value()) == "restart") {
            leave_out(Omission::merging);
        }
        read.children.push_back({Block::Kind::cell, alignment_of(cell), in_one_cell(read_blocks(cell))});
        add_blanks(span - 1);
    }
    return read;
}

void WordReader::read_table(const pugi::xml_node& table, TypedParagraphs& into) {
    const std::vector<pugi::xml_node> rows = kept_children(table, "tr");
    const bool is_box =
        rows.size() == 1 && kept_children(rows.front(), "tc").size() == 1 && !descendant_named(table, "t").empty();
    if (is_box || is_scaffolding(table)) {
        for (const pugi::xml_node& row : rows) {
            for (const pugi::xml_node& cell : kept_children(row, "tc")) {
                std::ranges::move(is_box ? boxed(read_blocks(cell)) : read_blocks(cell), std::back_inserter(into));
            }
        }
        return;
    }
    std::vector<Block> read;
    std::size_t columns = 0;
    for (const pugi::xml_node& row : rows) {
        columns = std::max(columns, read.emplace_back(read_row(row)).children.size());
    }
    if (columns == 0) {
        return;
    }
    if (columns > most_word_columns) {
        throw package_too_large(say("a table in the Word file passes the limit of 64 columns"));
    }
    const bool headed = read.size() > 1 && (styles_.marks_first_row(child_named(table, "tblPr")) ||
                                            is_marked_as_heading(rows.front()) || reads_as_heading(read[0], read[1]));
    if (!headed) {
        read.insert(read.begin(), Block{Block::Kind::row});
    }
    std::vector<Block>& titles = read.front().children;
    titles.resize(columns, {Block::Kind::cell});
    for (std::size_t n = 0; n < read[1].children.size(); ++n) { // a column is aligned as its body is
        titles[n].number = read[1].children[n].number;
    }
    into.push_back({.role = WordRole::block, .block = {Block::Kind::table, 0, {}, std::move(read)}});
}

/// Footnotes and endnotes alike are listed at the end, under a rule.
void WordReader::add_notes(TypedParagraphs& into) {
    const auto cited = std::exchange(notes_, {});
    std::map<std::pair<std::string, std::string>, pugi::xml_node> written;
    std::map<std::string, Relationships> links;
    for (const std::string kind : {"footnote", "endnote"}) {
        const std::string& part = main_links_.by_type[kind + "s"];
        links.try_emplace(kind, parts_->load, part);
        for (const pugi::xml_node& note : children_named(root_of(part), kind)) {
            written.try_emplace({kind, attribute_named(note, "id").value()}, note);
        }
    }
    Block list{Block::Kind::list, 1};
    for (const auto& note : cited) {
        std::swap(links_, links.at(note.first));
        list.children.push_back({Block::Kind::item, 0, {}, blocks_of(read_blocks(std::exchange(written[note], {})))});
        std::swap(links_, links.at(note.first));
    }
    if (!cited.empty()) {
        into.push_back({.role = WordRole::block, .block = {Block::Kind::rule}});
        into.push_back({.role = WordRole::block, .block = std::move(list)});
    }
}

/// A page number alone is not missed, since the pages get their own.
void WordReader::name_margin_text() {
    std::set<std::string> seen;
    body_.find_node([&](const pugi::xml_node& node) {
        if (!is_one_of(local_name(node.name()), "headerReference footerReference")) {
            return false;
        }
        const std::string& part = main_links_.by_id[attribute_named(node, "id").value()];
        const pugi::xml_node root = seen.insert(part).second ? root_of(part) : pugi::xml_node();
        std::string words;
        root.find_node([&](const pugi::xml_node& inner) {
            words += local_name(inner.name()) == "t" ? inner.child_value() : "";
            return false;
        });
        if (words.find_first_not_of("0123456789 ") != std::string::npos || !descendant_named(root, "blip").empty()) {
            leave_out(Omission::margin_text, words.empty() ? "…" : words);
        }
        return false;
    });
}

} // namespace pb
