#include "edit/markdown.h"
#include "input/outline.h"
#include "input/word/word.h"
#include "support/property.h"
#include "support/sandbox.h"
#include "support/zipped.h"

namespace pb::test {
namespace {

/// A tree in one line: `h2(Text) list1(item[a)](p(*bold* _italic_)))`.
std::string sketch_of(const std::vector<Block>& blocks) {
    const Strings kinds{"p", "h", "list", "item", "quote", "table", "row", "cell", "rule", "code"};
    Strings all;
    for (const Block& block : blocks) {
        std::string inside = sketch_of(block.children);
        for (const Inline& run : block.text) {
            const std::string mark = std::string(run.bold ? "*" : "") + (run.italic ? "_" : "");
            inside.append(run.picture.empty() ? "" : "!").append(mark).append(run.text).append(mark);
            inside += run.link.empty() ? "" : "<" + run.link + ">";
        }
        all.push_back(kinds.at(static_cast<std::size_t>(block.kind)) +
                      (block.number > 0 ? std::to_string(block.number) : "") +
                      (block.marker.empty() ? "" : "[" + block.marker + "]") + "(" + inside + ")");
    }
    return joined(all, " ");
}

struct ReadWord {
    std::string sketch;
    std::string said;
};

ReadWord read_word_bytes(const std::string& bytes) {
    Problems problems;
    ReadWord read{sketch_of(read_word(bytes, "a.docx", problems).value_or(WordText{}).blocks), ""};
    for (const Problem& problem : problems.sorted()) {
        read.said += describe(problem, {});
    }
    return read;
}

/// With the styles and lists of a Polish Word, whose ids lose their accents and whose names stay English.
Parts word_parts(const std::string& body) {
    return {{"_rels/.rels", "<r><Relationship Type='a/officeDocument' Target='word/document.xml'/></r>"},
            {"word/_rels/document.xml.rels",
             "<r><Relationship Id='s' Type='a/styles' Target='styles.xml'/><Relationship Id='n' Type='a/numbering' "
             "Target='n.xml'/>"
             "<Relationship Id='flag' Target='media/image1.png'/><Relationship Id='clip' Target='media/image2.emf'/>"
             "<Relationship Id='far' Target='file:///C:/a.png' TargetMode='External'/></r>"},
            {"word/media/image1.png", read_file(source_folder() / "tests/data/word/flag.png")},
            {"word/styles.xml", R"(<w:styles><w:style w:styleId="Tytu"><w:name w:val="Title"/></w:style>
<w:style w:styleId="Nagwek1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Nagwek2"><w:name w:val="Nagłówek 2"/></w:style>
<w:style w:styleId="Mj"><w:name w:val="Mój"/><w:basedOn w:val="Nagwek1"/></w:style>
<w:style w:styleId="Koo"><w:name w:val="Koło"/><w:basedOn w:val="Koo"/></w:style>
<w:style w:styleId="Legenda"><w:name w:val="caption"/></w:style>
<w:style w:styleId="Spistreci1"><w:name w:val="toc 1"/></w:style>
<w:style w:styleId="Pogrubienie"><w:name w:val="Strong"/><w:rPr><w:b/><w:bCs/></w:rPr></w:style></w:styles>)"},
            {"word/n.xml", R"x(<w:numbering><w:abstractNum w:abstractNumId="0">
<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1.%2"/></w:lvl></w:abstractNum>
<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val="&#xF0A8;"/>
<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr></w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
</w:numbering>)x"},
            {"word/document.xml", "<w:document><w:body>" + body + "<w:sectPr/></w:body></w:document>"}};
}

ReadWord read_word_body(const std::string& body) {
    const Sandbox box;
    write_zipped(box.path("a.docx"), word_parts(body));
    return read_word_bytes(box.read("a.docx"));
}

std::string w_run(const std::string& text, const std::string& properties = "") {
    return "<w:r><w:rPr>" + properties + "</w:rPr><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

std::string w_p(const std::string& runs, const std::string& properties = "") {
    return "<w:p><w:pPr>" + properties + "</w:pPr>" + runs + "</w:p>";
}

std::string w_styled(const std::string& style, const std::string& text) {
    return w_p(w_run(text), "<w:pStyle w:val='" + style + "'/>");
}

std::string w_item(int list, int level, const std::string& text) {
    return w_p(w_run(text), "<w:numPr><w:ilvl w:val='" + std::to_string(level) + "'/><w:numId w:val='" +
                                std::to_string(list) + "'/></w:numPr>");
}

std::string w_row(const std::string& left, const std::string& right, const std::string& properties = "") {
    return "<w:tr><w:trPr>" + properties + "</w:trPr><w:tc>" + w_p(left) + "</w:tc><w:tc>" + w_p(right) +
           "</w:tc></w:tr>";
}

/// 40 by 20 mm.
std::string w_picture(const std::string& blip, const std::string& crop = "", const std::string& turn = "") {
    return "<w:r><w:drawing><wp:inline><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip " + blip +
           "/><a:srcRect " + crop + "/></pic:blipFill><pic:spPr><a:xfrm " + turn +
           "><a:ext cx='1440000' cy='720000'/></a:xfrm></pic:spPr>"
           "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>";
}

std::string w_field(const std::string& instruction, const std::string& result) {
    return "<w:r><w:fldChar w:fldCharType='begin'/></w:r><w:r><w:instrText>" + instruction +
           "</w:instrText></w:r><w:r><w:fldChar w:fldCharType='separate'/></w:r>" + w_run(result) +
           "<w:r><w:fldChar w:fldCharType='end'/></w:r>";
}

bool is_flag_red(unsigned rgb) { return rgb >> 16U > 180 && (rgb & 0xFFU) < 50; }
bool is_flag_blue(unsigned rgb) { return rgb >> 16U < 50 && (rgb & 0xFFU) > 180; }

std::string plain_sketch(const std::string& text) {
    Problems problems;
    return sketch_of(read_plain_text(make_source("a.txt", text), problems));
}

MarkdownCopy copy_of_blocks(const std::vector<Block>& blocks) {
    return markdown_of(blocks, [](const std::string& ending) { return "my flag" + ending; });
}

std::string copy_of_body(const std::string& body) {
    const Sandbox box;
    write_zipped(box.path("a.docx"), word_parts(body));
    Problems problems;
    return copy_of_blocks(read_word(box.read("a.docx"), "a.docx", problems).value_or(WordText{}).blocks).text;
}

/// Each letter with its look. Spaces and punctuation may lose theirs.
std::string looks_in(const Inlines& text) {
    std::string looks;
    for (const Inline& run : text) {
        for (const char byte : run.text) {
            looks += byte;
            looks += byte == 'a' ? std::to_string(run.bold ? 1 : 0) + (run.italic ? "i" : "") + run.link : "";
        }
    }
    return looks;
}

Inlines any_runs() {
    const Strings bits{"a", "a", "ż",  " ",     ".", "*", "_", "`",  "[", "]", "(",   ")", "<", ">",
                       "#", "1", "\\", "&amp;", "!", "|", "-", "\n", "+", "„", "~~~", "=", ":", "{x}"};
    Inlines text(static_cast<std::size_t>(any(1, 4)));
    for (Inline& run : text) {
        run = {"", any(0, 2) == 0, any(0, 2) == 0, false, any(0, 4) == 0 ? "https://example.org/a_(b)" : ""};
        for (int n = any(1, 4); n > 0; --n) {
            run.text += bits.at(static_cast<std::size_t>(any(0, static_cast<int>(bits.size()) - 1)));
        }
    }
    text.front().text.insert(0, text.front().text.find_first_of(" \n") == 0 ? "a" : "");
    text.back().text += "a";
    return text;
}

} // namespace

TEST_CASE("Word: a copy in Markdown reads as if it had been typed, and prints the same words") {
    const std::string bytes = read_file(source_folder() / "tests/data/word/leaflet-pl.docx");
    Problems problems;
    const MarkdownCopy copy = copy_of_blocks(read_word(bytes, "a.docx", problems).value_or(WordText{}).blocks);
    CHECK(copy.text == R"md(# Bród na Wiśle

*Kosy przeciw armatom*

## Przed bitwą

Wojsko ruszyło 4 kwietnia o **świcie**, we *mgle*.¹

Gra ma {units.count} żetony. Zobacz [stronę muzeum](https://example.org/brod).

- działa
- kosy

![Ryc. 1. Chorągiew](<my flag.png> "30mm")

## Bitwa

### Przebieg

1. Ostrzał
   - a) z lewej
   - b) z prawej
2. Natarcie

> Za mną, chłopcy!

| Strona | Ludzie |
|---|---|
| Północ | 600 |
| Południe | 300 |

![Żetony](units "1.5x")

***

1. Tak mówi tradycja.
)md");
    const Sandbox box("counters.units.rows = [{ type = 'infantry' }]\ndocument.a.source = 'a.docx'\n"
                      "document.b.source = 'b.md'");
    box.write("game/a.docx", bytes);
    box.write("game/b.md", copy.text);
    box.write("game/my flag.png", *copy.pictures.at("my flag.png"));
    box.build();
    CHECK(replaced(box.text("b"), "• ", "") == replaced(box.text("a"), "• ", ""));
    CHECK(box.render("b").share_where(is_flag_red) ==
          doctest::Approx(box.render("a").share_where(is_flag_red)).epsilon(0.1).scale(0));
}

TEST_CASE("Word: a copy keeps lists apart, tick boxes, and text that looks like marks") {
    CHECK(copy_of_body(w_item(1, 0, "a") + w_item(2, 0, "b") + w_item(3, 0, "c") + w_p(w_run("1831. # {a[b].c_d}"))) ==
          "1. a\n\n1) b\n\n- [ ] c\n\n1831\\. # {a[b].c_d}\n");
}

TEST_CASE("Word: any words and looks come back from a copy") {
    holds([] {
        const Inlines text = any_runs();
        const Block paragraph{Block::Kind::paragraph, 0, text};
        const Block cell{Block::Kind::cell, 0, text};
        const std::vector<Block> blocks{
            {Block::Kind::heading, 2, text},
            {Block::Kind::quote, 0, {}, {{Block::Kind::list, -1, {}, {{Block::Kind::item, 0, {}, {paragraph}}}}}},
            {Block::Kind::table, 0, {}, {{Block::Kind::row, 0, {}, {cell, cell}}}},
            paragraph};
        const std::string typed = copy_of_blocks(blocks).text;
        RC_LOG(typed);
        Problems problems;
        const std::vector<Block> read = read_markdown(make_source("a.md", typed), problems);
        RC_ASSERT(read.size() == blocks.size());
        if (std::ranges::any_of(text, [](const Inline& run) { return !run.bold && !trimmed(run.text).empty(); })) {
            RC_ASSERT(looks_in(read.at(0).text) == looks_in(text)); // a wholly bold heading loses its marks
        }
        for (const Block* block : {&read.at(1).children.at(0).children.at(0).children.at(0),
                                   &read.at(2).children.at(0).children.at(1), &read.at(3)}) {
            RC_ASSERT(looks_in(block->text) == looks_in(text));
        }
    });
}

TEST_CASE("Word: files saved by LibreOffice in English and in Polish give the same text") {
    for (const char* name : {"leaflet-en.docx", "leaflet-pl.docx"}) {
        const ReadWord read = read_word_bytes(read_file(source_folder() / "tests/data/word" / name));
        CHECK(read.sketch ==
              "h1(*Bród na Wiśle*) p(_Kosy przeciw armatom_) h2(Przed bitwą) p(Wojsko ruszyło 4 kwietnia o *świcie*, "
              "we _mgle_.¹) "
              "p(Gra ma {units.count} żetony. Zobacz stronę muzeum<https://example.org/brod>.) list(item(p(działa)) "
              "item(p(kosy))) "
              "p(!Ryc. 1. Chorągiew) h2(Bitwa) h3(Przebieg) list1(item[1.](p(Ostrzał) list1(item[a)](p(z lewej)) "
              "item[b)](p(z prawej)))) item[2.](p(Natarcie))) quote(p(Za mną, chłopcy!)) table(row(cell(Strona) "
              "cell(Ludzie)) "
              "row(cell(Północ) cell(600)) row(cell(Południe) cell(300))) p(!Żetony) rule() list1(item(p(Tak mówi "
              "tradycja.)))");
        CHECK(read.said == "a.docx:5:1: note: comments are left out\n");
    }
}

TEST_CASE("Word: a document is built from it, with its live values and its picture") {
    const Sandbox box(
        "languages = ['pl']\ncounters.units.rows = [{ type = 'infantry', count = 3 }]\ndocument.a.source = 'A.DOCX'");
    box.write("game/A.DOCX", read_file(source_folder() / "tests/data/word/leaflet-pl.docx"));
    box.build("--only a");
    for (const char* words : {"Bród na Wiśle", "Gra ma 3 żetony", "example.org/brod", "Chorągiew", "b)"}) {
        CHECK_MESSAGE(has(box.text("a"), words), words);
    }
    CHECK(box.render("a").share_where(is_flag_red) == doctest::Approx(30.0 * 30 / (210 * 297)).epsilon(0.1).scale(0));
}

TEST_CASE("Word: a picture is cropped and turned as it was there") {
    const Sandbox box("document.a.source = 'a.docx'");
    const auto rendered = [&](const std::string& crop, const std::string& turn) {
        write_zipped(box.path("game/a.docx"), word_parts(w_p(w_picture("r:embed='flag'", crop, turn))));
        box.build("--only a");
        return box.render("a");
    };
    const Bitmap cropped = rendered("l='51000'", "");
    CHECK(cropped.share_where(is_flag_red) == 0);
    CHECK(cropped.share_where(is_flag_blue) > 0.01);
    const Bitmap turned = rendered("", "rot='5400000'");
    CHECK(is_flag_red(turned.at({59, 27})));
    CHECK(is_flag_blue(turned.at({59, 47})));
}

TEST_CASE("Word: styles give the title and the headings, and bold lines do where there are none") {
    CHECK(read_word_body(w_p(w_picture("r:embed='flag'")) + w_styled("Tytu", "T") + w_styled("Mj", "A") +
                         w_styled("Nagwek2", "B") + w_styled("Koo", "c"))
              .sketch == "h1(T) p(!) h2(A) h3(B) p(c)");
    CHECK(read_word_body(w_styled("Nagwek1", "T") + w_styled("Nagwek2", "B")).sketch == "h1(T) h2(B)");
    CHECK(read_word_body(w_p(w_run("T", "<w:b/>")) + w_p(w_run("a", "<w:b w:val='0'/>")) + w_p("") +
                         w_p(w_run("B", "<w:rStyle w:val='Pogrubienie'/>")) + w_p(w_run("c")))
              .sketch == "h1(*T*) p(a) h2(*B*) p(c)");
}

TEST_CASE("Word: a live value is whole however its runs are split, and is reported at its paragraph") {
    const std::string body =
        w_p(w_run("One.")) + w_p(w_run("a {") + "<w:proofErr w:type='spellStart'/>" + w_run("tur", "<w:i/>") +
                                 "<w:bookmarkStart w:name='_GoBack'/><w:bookmarkEnd/>" + w_run("nz} b", "<w:b/>"));
    CHECK(read_word_body(body).sketch == "p(One.) p(a {turnz}* b*)");
    const Sandbox box("document.a.source = 'a.docx'");
    write_zipped(box.path("game/a.docx"), word_parts(body));
    const std::string said = box.run("check").err;
    CHECK_MESSAGE(has(said, "a.docx:2:3: error"), said);
    CHECK(has(said, "| a {turnz} b"));
}

TEST_CASE("Word: tracked changes are accepted") {
    const std::string gone = "<w:del><w:r><w:delText>old</w:delText></w:r></w:del>";
    const ReadWord read = read_word_body(
        w_p(w_run("a ") + gone + "<w:moveFrom>" + w_run("x") + "</w:moveFrom>", "<w:rPr><w:del/></w:rPr>") +
        w_p("<w:ins>" + w_run("b ", "<w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>") + gone + "</w:ins><w:moveTo>" +
            w_run("x") + "</w:moveTo>") +
        "<w:tbl>" + w_row(w_run("1"), w_run("2")) + w_row(gone, gone, "<w:del/>") + "</w:tbl>");
    CHECK(read.sketch == "p(a b x) table(row(cell() cell()) row(cell(1) cell(2)))");
    CHECK(read.said == "");
}

TEST_CASE("Word: lists count on, start again and keep their tick boxes") {
    CHECK(read_word_body(w_item(1, 0, "a") + w_item(1, 1, "b") + w_p(w_run("_____________")) + w_item(1, 0, "c") +
                         w_item(2, 0, "d") + w_item(3, 0, "e") + w_item(0, 0, "f"))
              .sketch == "list1(item[1.](p(a) list1(item[1.I](p(b))))) p({answer 1}) list2(item[2.](p(c))) "
                         "list1(item[1.](p(d))) list(item[☐](p(e))) p(f)");
}

TEST_CASE("Word: fields, controls, boxes and breaks") {
    const std::string box = "<w:txbxContent>" + w_p(w_run("Box", "<w:b/>")) + w_p(w_run("in")) + "</w:txbxContent>";
    const ReadWord read = read_word_body(
        w_p(w_field(R"( HYPERLINK "https://example.org" )", "site") + "<w:sdt><w:sdtPr/><w:sdtContent>" + w_run(" ☐") +
            "</w:sdtContent></w:sdt><w:r><w:sym w:font='Wingdings' w:char='F0E0'/><w:br w:type='page'/></w:r>") +
        w_p(w_picture("r:embed='flag'")) +
        w_p(w_run("Fig. ") + w_field(" SEQ Rysunek \\* ARABIC ", "7"), "<w:pStyle w:val='Legenda'/>") +
        w_p("<w:r><mc:AlternateContent><mc:Choice><w:drawing>" + box + "</w:drawing></mc:Choice><mc:Fallback><w:pict>" +
            box + "</w:pict></mc:Fallback></mc:AlternateContent></w:r>" + w_run("km") +
            w_run("2", "<w:vertAlign w:val='superscript'/>")));
    CHECK(read.sketch == "p(site<https://example.org> ☐→) p({page}) p(!Fig. 7) p(km²) quote(h1(*Box*) p(in))");
    CHECK(read.said == "");
}

TEST_CASE("Word: whatever is left out is named") {
    const std::map<std::string, std::string> cases{
        {w_p(w_picture("r:embed='clip'")), "its format is \".emf\""},
        {w_p(w_picture("r:link='far'")), "does not hold it"},
        {w_p("<w:r><w:drawing><c:chart/></w:drawing></w:r>"), "a chart, shape"},
        {w_p("<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>"), "an equation"},
        {w_p("<w:r><w:sym w:font='Webdings' w:char='F021'/></w:r>"), "Webdings"},
        {w_p(w_run("a", "<w:strike/>")), "struck through"},
        {w_p(w_run("a", "<w:vanish/>")), "hidden text"},
        {w_p(w_run("a", "<w:u w:val='single'/>")), "underlining"},
        {w_styled("Spistreci1", "Bitwa 2"), "table of contents"},
        {"<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val='2'/></w:tcPr></w:tc></w:tr></w:tbl>", "merged cells"},
        {"<w:altChunk/>", "altChunk"}};
    for (const auto& one : cases) {
        CHECK_MESSAGE(has(read_word_body(one.first).said, one.second), one.second);
    }
}

TEST_CASE("Word: a file that cannot be read says why") {
    const std::string good = read_file(source_folder() / "tests/data/word/leaflet-en.docx");
    CHECK(has(read_word_bytes(read_file(source_folder() / "tests/data/word/leaflet.doc")).said,
              "old Word file (.doc), or it has a password"));
    CHECK(has(read_word_bytes(good.substr(0, good.size() / 2)).said, "cut short"));
    CHECK(has(read_word_bytes(read_file(source_folder() / "tests/data/book.xlsx")).said, "not a Word file"));
    CHECK(has(read_word_body("<w:p>").said, "damaged, in its part word/document.xml"));
    CHECK(has(read_word_body(w_p(w_run("\xFF"))).said, "no text"));
    std::string deep = w_p("");
    for (int n = 0; n < 100; ++n) {
        deep.insert(0, "<w:sdt>").append("</w:sdt>");
    }
    CHECK(has(read_word_body(deep).said, "nested deeper"));

    std::string swollen = good; // its directory claims 2 GiB for the text
    constexpr std::size_t from_size_to_name = 22;
    swollen.replace(swollen.rfind("word/document.xml") - from_size_to_name, 4, "\xFF\xFF\xFF\x7F");
    CHECK(has(read_word_bytes(swollen).said, "256 MiB"));
}

TEST_CASE("plain text keeps its paragraphs") {
    CHECK(plain_sketch("The Ford\nScythes and guns\nBefore\n1794. It *began* at dawn.\n•\tguns\n- men\n\nAfter\nIt "
                       "ended.\n2. Two\n") == "h1(The Ford) p(_Scythes and guns_) h2(Before) p(1794. It *began* at "
                                              "dawn.) list(item(p(guns)) item(p(men))) h2(After) "
                                              "p(It ended.) list2(item(p(Two)))");
    CHECK(plain_sketch("The army crossed the river early in the morning, and then it\nturned north.\nIt rained.") ==
          "p(The army crossed the river early in the morning, and then it turned north.) p(It rained.)");
    CHECK(plain_sketch("# Title\n\none\n**two**") == "h1(Title) p(one *two*)");
}

} // namespace pb::test
