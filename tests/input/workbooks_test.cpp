#include "input/table.h"
#include "support/sandbox.h"
#include "support/zipped.h"

namespace pb::test {
namespace {

struct ReadBook {
    Table table;
    std::string said;
};

ReadBook read_zipped(const Parts& parts) {
    const Sandbox box;
    write_zipped(box.path("a.xlsx"), parts);
    Problems problems;
    ReadBook book{read_table(box.path("a.xlsx"), {}, {}, {}, problems).value_or(Table{}), ""};
    for (const Problem& problem : problems.sorted()) {
        book.said += describe(problem, {});
    }
    return book;
}

/// Each sheet is its attributes, and what it holds.
Parts xlsx_of(const std::vector<std::pair<std::string, std::string>>& sheets) {
    Parts parts{
        {"_rels/.rels", "<r><Relationship Type='a/officeDocument' Target='xl/book.xml'/></r>"},
        {"xl/styles.xml", "<s><cellXfs><xf/><xf numFmtId='3'/><xf numFmtId='9'/><xf numFmtId='14'/></cellXfs></s>"}};
    std::string list;
    std::string links = "<Relationship Type='a/styles' Target='/xl/styles.xml'/>";
    for (const auto& [attributes, content] : sheets) {
        const std::string id = std::to_string(parts.size());
        list.append("<sheet r:id='").append(id).append("' ").append(attributes).append("/>");
        links.append("<Relationship Id='").append(id).append("' Target='").append(id).append(".xml'/>");
        parts["xl/" + id + ".xml"] = "<worksheet>" + content + "</worksheet>";
    }
    parts["xl/book.xml"] = "<workbook><sheets>" + list + "</sheets></workbook>";
    parts["xl/_rels/book.xml.rels"] = "<r>" + links + "</r>";
    return parts;
}

std::string xlsx_rows(const Strings& rows) {
    std::string xml;
    for (const std::string& row : rows) {
        xml += "<row><c t='str'><v>" + replaced(row, ",", "</v></c><c t='str'><v>") + "</v></c></row>";
    }
    return "<sheetData>" + xml + "</sheetData>";
}

std::string ods_row(const std::string& text, const std::string& attributes = "") {
    return "<table:table-row><table:table-cell " + attributes + "><text:p>" + text +
           "</text:p></table:table-cell></table:table-row>";
}

Parts ods_of(const std::string& tables) {
    return {{"content.xml",
             "<d><office:automatic-styles><style:style style:name='off'><style:table-properties table:display='false'/>"
             "</style:style></office:automatic-styles><office:body><office:spreadsheet>" +
                 tables + "</office:spreadsheet></office:body></d>"}};
}

} // namespace

TEST_CASE("a workbook's cell keeps its number beside its text") {
    const std::string rows = "<sheetData><row><c t='str'><v>name</v></c></row><row><c s='1'><v>2500</v></c></row>"
                             "<row><c s='2'><v>0.25</v></c></row><row><c s='3'><v>45292</v></c></row>"
                             "<row><c t='str'><v>2,500</v></c></row></sheetData>";
    const std::string table = "<table:table>" + ods_row("name") +
                              ods_row("2,500", "office:value-type='float' office:value='2500'") +
                              ods_row("25%", "office:value-type='percentage' office:value='0.25'") +
                              ods_row("2024-01-01", "office:value-type='date'") + ods_row("2,500") + "</table:table>";
    for (const Parts& parts : {xlsx_of({{"name='A'", rows}}), ods_of(table)}) {
        const std::vector<Node> read = read_zipped(parts).table.rows.items;
        const auto cell = [&](std::size_t row) {
            return std::pair(read.at(row)["name"].text, read.at(row)["name"].number.value_or(-1));
        };
        using Shown = std::pair<std::string, double>;
        CHECK(cell(0) == Shown("2,500", 2500));
        CHECK(cell(1) == Shown("25%", 0.25));
        CHECK(cell(2) == Shown("2024-01-01", -1));
        CHECK(cell(3) == Shown("2,500", -1));
        CHECK(read[1]["name"].place.line == 3);
        CHECK(read[1]["name"].place.end == 0);
    }
}

TEST_CASE("the sheet that is read is the first visible one with cells") {
    const Parts xlsx = xlsx_of({{"name='Lists' state='hidden'", xlsx_rows({"name", "Wrong"})},
                                {"name='Chart'", ""},
                                {"name='Cards'", xlsx_rows({"name", "Knight"})}});
    const Parts ods =
        ods_of("<table:table table:name='Lists' table:style-name='off'>" + ods_row("name") + ods_row("Wrong") +
               "</table:table><table:table table:name='Chart'/><table:table table:name='Cards'>" + ods_row("name") +
               ods_row("Knight") + "</table:table>");
    for (const Parts& parts : {xlsx, ods}) {
        const ReadBook book = read_zipped(parts);
        CHECK(book.table.rows.items.at(0)["name"].text == "Knight");
        CHECK(has(book.said, "the sheet \"Cards\" is read"));
    }
}

TEST_CASE("a merged cell makes no columns of its own") {
    const ReadBook book = read_zipped(
        xlsx_of({{"name='A'", xlsx_rows({"name,text", "A,Long"}) +
                                  "<mergeCells><mergeCell ref='B1:F1'/><mergeCell ref='B2:F2'/></mergeCells>"}}));
    CHECK(book.table.rows.items.at(0).keys() == Strings{"name", "text"});
    CHECK(book.said.empty());
}

TEST_CASE("a small workbook that would unpack into a vast tree is refused") {
    std::string rows;
    for (int n = 0; n < 8'000'000; ++n) {
        rows += "<c/>";
    }
    CHECK(has(read_zipped(xlsx_of({{"name='A'", rows}})).said, "limit of 8 million tags"));
}

TEST_CASE("a workbook's number counts as what it is, however it is shown") {
    const Sandbox box("table.all = { data = 'book.xlsx', types = { price = 'integer' } }\n"
                      "cards.dear = { from = 'all', where = { price = { min = 1000 } } }\n"
                      "cards.exact = { from = 'all', where = { price = 1500 } }\n"
                      "expect = [{ sum = 'all', field = 'price', equals = 1502 }]");
    write_zipped(
        box.path("game/book.xlsx"),
        xlsx_of({{"name='A'", "<sheetData><row><c t='inlineStr'><is><t>price</t></is></c></row>"
                              "<row><c s='1'><v>1500</v></c></row><row><c s='1'><v>2</v></c></row></sheetData>"}}));
    CHECK(box.listed("dear")["pieces"].items.at(0)["fields"]["price"].text == "1,500");
    CHECK(box.listed("dear")["count"].text == "1");
    CHECK(box.listed("exact")["count"].text == "1");
    CHECK(box.run("check", "--strict").status == 0);
}

TEST_CASE("a failed formula stops a build only if its cell is used") {
    const Sandbox box("cards.a = { data = 'a.xlsx', template = '{look}', fields = { look = 'plain' } }\n"
                      "template.plain.layer = [{ type = 'text', inset = 5, text = '{name}' }]\n"
                      "template.ratio.layer = [{ type = 'text', inset = 5, text = '{ratio}' }]\n"
                      "template.sum.layer = [{ type = 'text', inset = 5, text = '{sum|0}' }]");
    const std::string faulty =
        "<row><c t='str'><v>Strike</v></c><c t='e'><v>#DIV/0!</v></c><c><f>1+1</f></c></row></sheetData>";
    write_zipped(box.path("game/a.xlsx"),
                 xlsx_of({{"name='S'", replaced(xlsx_rows({"name,ratio,sum"}), "</sheetData>", faulty)}}));
    box.build("--strict");
    CHECK(has(box.text("a"), "Strike"));
    CHECK(has(box.run("build", "--set cards.a.fields.look=ratio").err, "formula gives \"#DIV/0!\""));
    CHECK(has(box.run("build", "--set cards.a.fields.look=sum").err, "no stored result"));
    CHECK(has(box.run("build", "", "game/a.xlsx").err, "formula gives \"#DIV/0!\""));
}

TEST_CASE("a zero that its format hides is still no card, and what is hidden or drawn on a sheet gets a note") {
    Parts parts = xlsx_of({{"name='A'", "<cols><col min='2' max='2' hidden='1'/></cols><sheetData>"
                                        "<row><c t='str'><v>name</v></c><c t='str'><v>count</v></c></row>"
                                        "<row><c t='str'><v>cut</v></c><c s='1'><v>0</v></c></row>"
                                        "<row hidden='1'><c t='str'><v>kept</v></c><c s='1'><v>3</v></c></row>"
                                        "</sheetData><drawing/>"}});
    parts["xl/styles.xml"] = "<s><numFmts><numFmt numFmtId='170' formatCode='#'/></numFmts>"
                             "<cellXfs><xf/><xf numFmtId='170'/></cellXfs></s>";
    const Sandbox box("cards.deck.data = 'a.xlsx'");
    write_zipped(box.path("game/a.xlsx"), parts);
    CHECK(box.listed("deck")["count"].text == "3");
    const std::string said = box.run("list").out;
    for (const char* note :
         {"a.xlsx:3:1: note: hidden rows", "a.xlsx:1:2: note: hidden columns", "pictures and charts"}) {
        CHECK_MESSAGE(has(said, note), said);
    }
}

} // namespace pb::test
