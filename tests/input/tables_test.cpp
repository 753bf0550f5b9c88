#include "input/workbook/workbook.h"
#include "support/sandbox.h"

#include <glib.h>

namespace pb::test {
namespace {

/// "2:a=x,b=y;..." for each row, with its count first.
std::string rows_of(const Node& component) {
    std::string text;
    for (const Node& piece : component["pieces"].items) {
        text += piece["count"].text + ":";
        for (const Node& field : piece["fields"].items) {
            text += field.key + "=" + field.text + (&field == &piece["fields"].items.back() ? ";" : ",");
        }
    }
    return text;
}

std::string read_csv_bytes(const std::string& bytes, const std::string& keys = "") {
    const Sandbox box(keys + "\ncards.a.data = 'a.csv'");
    box.write("game/a.csv", bytes);
    return rows_of(box.listed("a"));
}

std::string encoded_as(const std::string& text, const char* encoding) {
    gsize size = 0;
    char* bytes = g_convert(text.c_str(), -1, encoding, "UTF-8", nullptr, &size, nullptr);
    std::string result(bytes, size);
    g_free(bytes);
    return result;
}

} // namespace

TEST_CASE("a table reads the same in any dress") {
    const std::string clean = "2:name=Mint,qty=2,text=a, b;1:name=Sage,qty=,text=c;";
    for (const char* dress :
         {"name,qty,text\nMint,2,\"a, b\"\nSage,,c\n", "name;qty;text\r\nMint;2;a, b\r\nSage;;c",
          "\uFEFFname\tqty\ttext\rMint\t2\ta, b\rSage\t\tc\r", "sep=|\nname|qty|text\nMint|2|a, b\nSage||c\n",
          "My herbs\n\n Name ;QTY;Text\nMint;2;a, b\n;;\nSage;;c\n",
          "My herbs,,\nMade in May,,\nname,qty,text,,\nMint,2,\"a, b\",,\nSage,,c\n",
          ",name,,qty,text\n,Mint,,2,\"a, b\"\n,Sage,,,c\n"}) {
        CHECK_MESSAGE(read_csv_bytes(dress) == clean, dress);
    }
    CHECK(read_csv_bytes("name,text\nA,\"two\nlines, \"\"quoted\"\"\"\nB\n") ==
          "1:name=A,text=two\nlines, \"quoted\";1:name=B,text=;");
    CHECK(read_csv_bytes("name,a,b,c,d\nx,007,1/2,+1,1-2") == "1:name=x,a=007,b=1/2,c=+1,d=1-2;");
    CHECK(read_csv_bytes("```csv\nname,qty\nA,2\nB,3\nTotal,5\n```") == "2:name=A,qty=2;3:name=B,qty=3;");
    CHECK(read_csv_bytes("Mint,3\nSage,4\n") == "1:column 1=Mint,column 2=3;1:column 1=Sage,column 2=4;");
    CHECK(read_csv_bytes("Mint,x\n", "cards.a.header = ['name', 'kind']") == "1:name=Mint,kind=x;");
}

TEST_CASE("the reader says which row it took for the header, unless there is no doubt") {
    const Sandbox box;
    const auto said_of = [&](const std::string& table) {
        box.write("a.csv", table);
        const Result result = box.run("check", "", "a.csv");
        CHECK(result.status == 0);
        return result.out + result.err;
    };
    CHECK(has(said_of("Who let it in?\nWhy is it wet?\n"), "a.csv:1:1: note: this row is read as data"));
    CHECK(has(said_of("Cold,Hot\nQuiet,Loud\n"), "a.csv:1:1: note: this row is read as the columns' names"));
    CHECK(said_of("Beast,Is it rare?,Legs\nFox,no,4\n").empty());
    CHECK(said_of("Name,Mood\nFox,sly\n").empty());
    CHECK(
        has(said_of("Name,Text\nFox,Run, then hide\n"), "warning: \"then hide\" stands in a column that has no name"));
}

TEST_CASE("encodings are worked out, named in a note, and can be set") {
    for (const char* encoding : {"UTF-16", "UTF-16BE", "Windows-1250", "ISO-8859-2", "CP852"}) {
        CHECK_MESSAGE(read_csv_bytes(encoded_as("name\nŚwięta góra zażółć gęślą\n", encoding)) ==
                          "1:name=Święta góra zażółć gęślą;",
                      encoding);
    }
    for (const char* encoding : {"Windows-1252", "CP850"}) {
        CHECK_MESSAGE(read_csv_bytes(encoded_as("name\nFrançois à l'été\n", encoding)) == "1:name=François à l'été;",
                      encoding);
    }
    CHECK(read_csv_bytes("name\nr\xEAka\n", "languages = ['pl']") == "1:name=ręka;");
    CHECK(read_csv_bytes("name\nt\xEAte\n", "languages = ['fr']") == "1:name=tête;");
    CHECK(read_csv_bytes("name\nr\xEAka\n", "cards.a.encoding = 'Windows-1250'") == "1:name=ręka;");
    CHECK(read_csv_bytes("name\ne\u0301\n") == "1:name=é;");
    const Sandbox box;
    box.write("a.csv", "name\n\xB3\xB9ka\n");
    CHECK(
        has(box.run("list", "", "a.csv").out, "a.csv:2:1: note: read as Windows-1250, which gives the word \"łąka\""));
}

TEST_CASE("quantities go by many names, and bad ones are errors at their cell") {
    for (const std::string name : {"count", "Qty", "@count", "Ilość", "ilosc", "quantité", "nombre", "Duplication"}) {
        CHECK(read_csv_bytes("name;" + name + "\nA;3,0\n").starts_with("3:"));
    }
    const Sandbox box;
    box.write("a.csv", "name;qty\nA;-1\nB;2.5\nC;1a\nD;1,000\n");
    const std::string said = box.run("check", "", "a.csv").err;
    for (const char* place : {"a.csv:2:3: error", "a.csv:3:3: error", "a.csv:4:3: error", "a.csv:5:3: error"}) {
        CHECK_MESSAGE(has(said, place), said);
    }
}

// The workbooks were saved by LibreOffice from tests/data/book.fods.
TEST_CASE("workbooks give what the spreadsheet shows") {
    for (const std::string name : {"book.xlsx", "book.ods"}) {
        CAPTURE(name);
        const Sandbox box("cards.a.data = '" + name + "'");
        box.write("game/" + name, read_file(source_folder() / "tests/data" / name));
        CHECK(rows_of(box.listed("a")) ==
              "2:name=Żubr,kind=beast,qty=2,share=25%,day=25.02.1831,price=1.50,code=007;"
              "6:name=Bold move,kind=beast,qty=6,share=x,day=x,price=x,code=two\nlines;"
              "1:name=Twin,kind=,qty=,share=,day=,price=,code=;1:name=Twin,kind=,qty=,share=,day=,price=,code=;");
        const std::string said = box.run("check", "--set cards.a.sheet=faults").err;
        CHECK_MESSAGE(has(said, name + ":2:2: error: \"many\" is not a quantity (sheet \"Faults\", cell B2)"), said);
        CHECK_MESSAGE(has(said, "formula gives \"#DIV/0!\" (sheet \"Faults\", cell A3)"), said);
        CHECK(has(box.run("check", "--set cards.a.sheet=Fautls").err, "did you mean \"Faults\"?"));
    }
}

TEST_CASE("TOML as Notepad saves it is read, and its usual slips are named") {
    const Sandbox box("\uFEFFtitle = 'Gra'\r\n[cards.a]\r\ndata = 'Moje Dane\\TALIA.csv'\r\n");
    box.write("game/moje dane/talia.csv", "name\nA\n");
    CHECK(box.listed("a")["count"].text == "1");
    for (const auto& [line, hint] : {std::pair{"title = „Gra”", "curly"},
                                     {"cards.a.bleed = 2,5", "decimal comma"},
                                     {R"(cards.a.data = "C:\Users\a.csv")", "Windows path"}}) {
        box.write("game/game.toml", line);
        CHECK_MESSAGE(has(box.run("check").err, hint), box.read("game/game.toml"));
    }
}

TEST_CASE("what passes a limit is refused by name") {
    const Sandbox box("cards.a.data = 'a.csv'");
    const auto refusal = [&](const std::string& file, const std::string& bytes) {
        box.write("game/" + file, bytes);
        return box.run("check").err;
    };
    CHECK(has(refusal("a.csv", "name\n" + std::string(100'001, 'x')), "100,000 characters"));
    CHECK(has(refusal("a.csv", "name\n" + joined(Strings(100'001, "x"), "\n")), "100,000 rows"));
    fs::resize_file(box.path("game/a.csv"), (64U << 20U) + 1);
    CHECK(has(box.run("check").err, "64 MiB"));
    CHECK(has(refusal("game.toml", joined(Strings(100'000, "a"), ".") + " = 1"), "limit of 64"));
    CHECK(has(refusal("game.toml", "board.m = { columns = 501, rows = 500 }"), "250,000 cells"));
    CHECK(has(refusal("game.toml", "cards.a = { size = 190, count = 20001 }"), "20,000 pages"));
    CHECK(has(refusal("game.toml", "cards.a.template = 't'\ntemplate.t.extends = 'u'\ntemplate.u.extends = 't'"),
              "extending itself"));
    for (const std::string length : {"0", "-1", "inf", "nan"}) {
        CHECK(has(refusal("game.toml", "cards.a.size = " + length), "error"));
    }
    box.write("game/game.toml", "[cards.a]");
    CHECK(has(box.run("build", "--format png --dpi 5000").err, "200 megapixels"));
}

TEST_CASE("a game reads nothing outside its root") {
    const Sandbox box("cards.a.data = 'link.csv'");
    box.write("secret.csv", "name\nSECRET\n");
    if (on_windows) { // where only an administrator may make a link
        box.write("game/game.toml", "cards.a.data = '" + box.path("secret.csv") + "'");
    } else {
        fs::create_symlink(box.path("secret.csv"), box.path("game/link.csv"));
    }
    CHECK(has(box.run("list").err, "outside"));
    CHECK(box.listed("a", "--root " + box.path(""))["count"].text == "1");
    box.write("red.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0z' fill='red'/></svg>");
    box.write("game/a.svg",
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><image width='9' height='9' href='file://" +
                  box.path("red.svg") + "'/></svg>");
    box.write("game/game.toml", "cards.a.template = 't'\ntemplate.t.layer = [{ type = 'image', file = 'a.svg' }]");
    CHECK(has(box.run("build").err, "left out"));
    CHECK(box.render("a").share_where([](unsigned rgb) { return rgb == 0xFF0000; }) == 0);
}

TEST_CASE("a file that cannot be read is reported where it was named") {
    const Sandbox box;
    Problems problems;
    CHECK_FALSE(read_bytes(box.path("gone.csv"), {make_source("game.toml", "a\nb"), 2, 1}, problems).has_value());
    CHECK(problems.sorted().at(0).code == "unreadable-file");
    CHECK(problems.sorted().at(0).place.line == 2);
}

TEST_CASE("a table of one column starts at its name, under any title or remarks") {
    for (const std::string above : {"", "My list\n", "My list\nMarch\n\n", "# Exported\n# by me\n"}) {
        CHECK(read_csv_bytes(above + "name\nKnight\nMage\n") == "1:name=Knight;1:name=Mage;");
    }
    CHECK(read_csv_bytes("word\nKnight\ntitle\n") == "1:word=Knight;1:word=title;");
}

} // namespace pb::test
