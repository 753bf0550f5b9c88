#include "input/word/reader.h"

#include "base/limits.h"
#include "input/encoding.h"

namespace pb {
namespace {

Failure bad_word_file(Message cause) {
    return {"bad-word-file", std::move(cause),
            say("open it in Word, and save it as a Word Document (.docx) without a password")};
}

Failure no_word_file() { return bad_word_file(say("this is not a Word file (.docx), or it is cut short")); }

Failure word_package_fault(PackageFault fault, const std::string& part) {
    switch (fault) {
    case PackageFault::old_or_locked:
        return bad_word_file(say("this is an old Word file (.doc), or it has a password"));
    case PackageFault::too_many_bytes:
        return package_too_large(say("the Word file unpacks to more than the limit of 256 MiB"));
    case PackageFault::too_many_nodes:
        return package_too_large(
            say("a part of the Word file passes the limit of 8 million tags, attributes and texts"));
    case PackageFault::damaged_part: return bad_word_file(say("the Word file is damaged, in its part {0}", part));
    case PackageFault::no_archive: break;
    }
    return no_word_file();
}

/// The reader goes down the tree by recursion.
class DepthCheck : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node&) override { return depth() <= limits::nesting; }
};

/// What Word itself would not print, or what is only a look, is a note.
Problem problem_of(Omission what, const std::string& name, const Place& place) {
    const auto warning = [&](Message message, Message hint) {
        return Problem{Severity::warning, "left-out", place, std::move(message), std::move(hint)};
    };
    const auto note = [&](Message message) {
        return Problem{Severity::note, "left-out", place, std::move(message), {}};
    };
    const Message as_picture = say("save it as a PNG or JPEG picture, and insert that");
    switch (what) {
    case Omission::drawing: return warning(say("a chart, shape or other object here is left out"), as_picture);
    case Omission::picture_format:
        return warning(say("a picture here is left out, since its format is {0}", in_quotes(name)), as_picture);
    case Omission::linked_picture:
        return warning(say("a picture here is left out, since the Word file does not hold it"),
                       say("insert the picture again, and not as a link"));
    case Omission::equation: return warning(say("an equation here is left out"), say("type it as ordinary text"));
    case Omission::symbol:
        return warning(say("a symbol of the font {0} is left out", in_quotes(name)), say("type it as ordinary text"));
    case Omission::striking:
        return warning(say("words that are struck through here print without the line"),
                       say("delete them, or remove the line"));
    case Omission::merging:
        return warning(say("merged cells of this table print as separate cells"),
                       say("split them, and fill in each one"));
    case Omission::underlining: return note(say("underlining is left out; bold and italic are kept"));
    case Omission::hidden_text: return note(say("hidden text is left out"));
    case Omission::comment: return note(say("comments are left out"));
    case Omission::margin_text: return note(say("the header or footer {0} is left out", in_quotes(name)));
    case Omission::contents: return note(say("the table of contents is left out; contents = true prints a new one"));
    case Omission::unknown: break;
    }
    return warning(say("something that Word calls {0} is left out", in_quotes(name)), say("type it as ordinary text"));
}

} // namespace

bool is_word_wrapper(std::string_view name) {
    return is_one_of(name, "ins moveTo sdt sdtContent smartTag customXml dir bdo ruby rubyBase");
}

bool is_word_bookkeeping(std::string_view name) {
    return name.empty() || name.ends_with("Pr") || name.ends_with("Start") || name.ends_with("End") ||
           is_one_of(name, "del moveFrom delText delInstrText proofErr lastRenderedPageBreak footnoteRef endnoteRef "
                           "annotationRef softHyphen fldData rt");
}

pugi::xml_node first_choice(const pugi::xml_node& alternatives) {
    return alternatives.find_child([](const pugi::xml_node& node) { return node.type() == pugi::node_element; });
}

std::string checked_text(const std::string& bytes) {
    auto decoded = decode_text(bytes, "UTF-8");
    if (!decoded) {
        throw bad_word_file(say("the Word file is damaged: it holds bytes that are no text"));
    }
    return std::move(decoded->text);
}

WordReader::WordReader(const WordParts& parts, const std::string& main)
    : parts_(&parts), body_(child_named(root_of(main), "body")), main_links_(parts.load, main), links_(main_links_),
      styles_(root_of(main_links_.by_type["styles"]), root_of(main_links_.by_type["numbering"])) {
    if (body_.empty()) {
        throw no_word_file();
    }
}

pugi::xml_node WordReader::root_of(const std::string& part) {
    const auto [entry, added] = loaded_.try_emplace(part);
    if (DepthCheck depth;
        added && !part.empty() && parts_->load(part, entry->second) && !entry->second.traverse(depth)) {
        throw package_too_large(say("the Word file's tables and boxes are nested deeper than the limit"));
    }
    return entry->second.document_element();
}

void WordReader::leave_out(Omission what, std::string_view name) {
    count(name.size());
    left_out_.push_back({what, transcript_.size(), checked_text(std::string(name))});
}

void WordReader::count(std::size_t bytes) {
    if (++things_ > limits::sheet_cells) {
        throw package_too_large(say("this file passes the limit of a million paragraphs, cells and runs of text"));
    }
    if ((bytes_ += bytes) > limits::file_bytes) {
        throw package_too_large(say("the Word file's text passes the limit of 64 MiB"));
    }
}

WordText WordReader::read(const std::filesystem::path& path, Problems& problems) {
    name_margin_text();
    TypedParagraphs paragraphs = read_blocks(body_);
    add_notes(paragraphs);
    WordText text{make_source(path, std::move(transcript_)), outline_of(std::move(paragraphs))};
    std::set<std::pair<Omission, std::string>> noted;
    for (const LeftOut& one : left_out_) {
        Problem problem = problem_of(one.what, one.name, {text.source, place_at(text.source, one.offset).line});
        if (problem.severity != Severity::note || noted.emplace(one.what, one.name).second) {
            problems.add(std::move(problem));
        }
    }
    return text;
}

WordText read_word_parts(const WordParts& parts, const std::filesystem::path& path, Problems& problems) {
    return WordReader(parts, Relationships(parts.load, "").by_type["officeDocument"]).read(path, problems);
}

std::optional<WordText> read_word(const std::string& bytes, const std::filesystem::path& path, Problems& problems) {
    std::optional<WordText> text;
    report_failure({make_source(path, "")}, problems, [&] {
        Package package(bytes, word_package_fault);
        text = read_word_parts(
            {[&](const std::string& name, pugi::xml_document& into) { return package.load(name, into); },
             [&](const std::string& name) { return package.bytes_of(name); }},
            path, problems);
    });
    return text;
}

} // namespace pb
