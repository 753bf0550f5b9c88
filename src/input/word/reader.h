// The walk through a Word file's text, which blocks.cpp, runs.cpp and drawings.cpp share.
#pragma once

#include "input/word/styles.h"
#include "input/word/word.h"

namespace pb {

enum class Omission {
    drawing,
    picture_format,
    linked_picture,
    equation,
    symbol,
    striking,
    merging,
    unknown,
    underlining,
    hidden_text,
    comment,
    margin_text,
    contents
};

class WordReader {
public:
    WordReader(const WordParts& parts, const std::string& main);

    WordText read(const std::filesystem::path& path, Problems& problems);

private:
    /// A paragraph as far as it has been read.
    struct Line {
        pugi::xml_node properties;
        Inlines text;
        TypedParagraphs before; ///< pictures, boxes and breaks, which stand on their own
        TypedParagraphs after;

        void add_beside(TypedParagraph other) { (text.empty() ? before : after).push_back(std::move(other)); }
    };
    /// One that Word works out, such as a caption's number. Its instruction comes first, and then its result.
    struct Field {
        std::string instruction;
        std::string link;
        bool in_result = false;
    };
    struct LeftOut {
        Omission what;
        std::size_t offset = 0;
        std::string name;
    };

    // blocks.cpp
    TypedParagraphs read_blocks(const pugi::xml_node& parent);
    void read_block(const pugi::xml_node& node, Line& line, TypedParagraphs& into);
    void end_paragraph(Line line, TypedParagraphs& into);
    void read_table(const pugi::xml_node& table, TypedParagraphs& into);
    Block read_row(const pugi::xml_node& row);
    void add_notes(TypedParagraphs& into);
    void name_margin_text();

    // runs.cpp
    void read_inlines(const pugi::xml_node& parent, const std::string& link, Line& line);
    void read_run(const pugi::xml_node& run, const std::string& link, Line& line);
    void read_run_part(const pugi::xml_node& node, const Inline& manner, Line& line);
    void read_field_mark(const pugi::xml_node& mark, const Inline& manner, Line& line);
    void add_words(const std::string& words, Inline manner, Line& line);
    Inlines finished(Inlines text);

    // drawings.cpp
    void read_drawing(const pugi::xml_node& drawing, Line& line);
    bool read_drawing_part(const pugi::xml_node& node, const pugi::xml_node& drawing, Line& line);
    void add_picture(const pugi::xml_node& image, const pugi::xml_node& drawing, Line& line);

    // word.cpp
    pugi::xml_node root_of(const std::string& part);
    void leave_out(Omission what, std::string_view name = {});
    /// Counts one more thing that is kept against the limits.
    void count(std::size_t bytes = 0);

    const WordParts* parts_;
    std::map<std::string, pugi::xml_document> loaded_;
    pugi::xml_node body_;
    Relationships main_links_;
    Relationships links_; ///< of the part that is being read
    WordStyles styles_;
    std::vector<Field> fields_;
    std::vector<std::pair<std::string, std::string>> notes_; ///< the kind and the id of each, as they are met
    std::map<std::string, std::shared_ptr<const std::string>> pictures_;
    std::string transcript_;
    std::vector<LeftOut> left_out_;
    std::size_t things_ = 0;
    std::size_t bytes_ = 0;
};

/// Elements that only wrap their content, or that say nothing of what prints.
bool is_word_wrapper(std::string_view name);
bool is_word_bookkeeping(std::string_view name);
/// Of the forms that a file offers for one thing, the newest.
pugi::xml_node first_choice(const pugi::xml_node& alternatives);
/// In UTF-8 with composed letters. Throws a Failure if it is no text.
std::string checked_text(const std::string& bytes);
/// A box of text, or the pictures and captions alone if that is all that it holds.
TypedParagraphs boxed(TypedParagraphs inside);

} // namespace pb
