#include "output/pdf/objects.h"

#include "base/strings.h"
#include "output/pdf/traced_font.h"

#include <array>
#include <fmt/format.h>
#include <hb-ot.h>
#include <hb-subset.h>

namespace pb {
namespace {

/// A PDF holds plain TrueType and CFF fonts, with glyph numbers for codes. It has no place for a variable font's style,
/// and in a CFF font that is keyed by CID, whose glyphs have no names, readers take the codes for those keys.
bool fits_pdf_as_it_is(const FontFile& file) {
    std::array<char, 64> name{};
    if (has_table(file.font(), "fvar")) {
        return false;
    }
    return has_table(file.font(), "glyf") ||
           (has_table(file.font(), "CFF ") && hb_font_get_glyph_name(file.font(), 1, name.data(), name.size()) != 0);
}

/// The glyphs keep their numbers, which the pages already use.
std::string subset_of(const FontFile& file, const GlyphTexts& glyphs) {
    const Handle<hb_subset_input_t, hb_subset_input_destroy> request(hb_subset_input_create_or_fail());
    for (const auto& glyph : glyphs) {
        hb_set_add(hb_subset_input_glyph_set(request.get()), glyph.first);
    }
    for (const char* table : {"GSUB", "GPOS", "GDEF", "kern"}) {
        hb_set_add(hb_subset_input_set(request.get(), HB_SUBSET_SETS_DROP_TABLE_TAG), hb_tag_from_string(table, 4));
    }
    hb_subset_input_set_flags(request.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
                                                 HB_SUBSET_FLAGS_DESUBROUTINIZE);
    const Handle<hb_face_t, hb_face_destroy> subset(hb_subset_or_fail(file.face(), request.get()));
    return std::string(view_of(FontBytes(hb_face_reference_blob(subset ? subset.get() : file.face()))));
}

/// Six capitals that differ from subset to subset, and the font's own name.
std::string name_of(const FontFile& file, const GlyphTexts& glyphs) {
    std::array<char, 64> own{};
    unsigned size = own.size();
    hb_ot_name_get_utf8(file.face(), HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &size, own.data());
    std::string name(own.data(), size);
    std::erase_if(name,
                  [](char letter) { return letter != '-' && std::isalnum(static_cast<unsigned char>(letter)) == 0; });
    auto sum = static_cast<std::uint32_t>(file.instance());
    for (const auto& glyph : glyphs) {
        sum = sum * 31 + glyph.first;
    }
    std::string tag;
    for (; tag.size() < 6; sum /= 26) {
        tag += static_cast<char>('A' + sum % 26);
    }
    return tag + "+" + (name.empty() ? "Font" : name);
}

std::string unicode_map(const GlyphTexts& glyphs) {
    constexpr std::size_t most_in_a_block = 100;
    Strings entries;
    for (const auto& [glyph, text] : glyphs) {
        std::string units;
        for (const char32_t character : characters(text)) {
            const unsigned code = character;
            units += code < 0x10000 ? fmt::format("{:04x}", code)
                                    : fmt::format("{:04x}{:04x}", 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU));
        }
        entries.push_back(fmt::format("<{:04x}><{}>\n", glyph, units.empty() ? "200b" : units));
    }
    std::string map =
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n/CIDSystemInfo << /Registry (Adobe) /Ordering "
        "(UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <ffff> endcodespacerange\n";
    for (std::size_t n = 0; n < entries.size(); ++n) {
        map +=
            (n % most_in_a_block == 0 ? std::to_string(std::min(most_in_a_block, entries.size() - n)) + " beginbfchar\n"
                                      : "") +
            entries[n];
        map += (n + 1) % most_in_a_block == 0 || n + 1 == entries.size() ? "endbfchar\n" : "";
    }
    return map + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
}

} // namespace

Object packed_stream(QPDF& pdf, const std::string& bytes) {
    Object stream = pdf.newStream();
    stream.replaceStreamData(bytes, Object::newName("/FlateDecode"), Object::newNull());
    stream.setFilterOnWrite(false);
    return stream;
}

void embed_font(QPDF& pdf, Object font, const FontFile& file, const GlyphTexts& glyphs) {
    const bool as_it_is = fits_pdf_as_it_is(file);
    const bool truetype = as_it_is && has_table(file.font(), "glyf");
    const std::string name = name_of(file, glyphs);
    const std::string subset = as_it_is ? subset_of(file, glyphs) : traced_font(file, glyphs, name);
    Object program = packed_stream(pdf, packed(subset));
    if (truetype) {
        program.getDict().replaceKey("/Length1", Object::newInteger(static_cast<long long>(subset.size())));
    } else {
        program.getDict().replaceKey("/Subtype", Object::newName(as_it_is ? "/OpenType" : "/CIDFontType0C"));
    }
    hb_font_extents_t extents{};
    hb_font_get_h_extents(file.font(), &extents);
    Object descriptor = Object::parse(
        fmt::format("<< /Type /FontDescriptor /FontName /{0} /Flags 4 /FontBBox [-500 {2:.0f} 1500 {1:.0f}] "
                    "/ItalicAngle 0 /Ascent {1:.0f} /Descent {2:.0f} /CapHeight 700 /StemV 80 >>",
                    name, file.in_thousandths(extents.ascender), file.in_thousandths(extents.descender)));
    descriptor.replaceKey(truetype ? "/FontFile2" : "/FontFile3", program);
    std::string widths;
    for (const auto& glyph : glyphs) {
        widths += fmt::format("{} [{:.2f}] ", glyph.first, file.advance(glyph.first));
    }
    Object inner = Object::parse(fmt::format(
        "<< /Type /Font /BaseFont /{} {} /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /W "
        "[{}] >>",
        name, truetype ? "/Subtype /CIDFontType2 /CIDToGIDMap /Identity" : "/Subtype /CIDFontType0", widths));
    inner.replaceKey("/FontDescriptor", pdf.makeIndirectObject(descriptor));
    font.replaceKey("/BaseFont", Object::newName("/" + name));
    font.replaceKey("/DescendantFonts", Object::newArray({pdf.makeIndirectObject(inner)}));
    font.replaceKey("/ToUnicode", packed_stream(pdf, packed(unicode_map(glyphs))));
}

void embed_mute_font(QPDF& pdf, Object mute, Object font, GlyphTexts glyphs) {
    for (const std::string& key : font.getKeys()) {
        mute.replaceKey(key, font.getKey(key));
    }
    for (auto& glyph : glyphs) {
        glyph.second = " ";
    }
    mute.replaceKey("/ToUnicode", packed_stream(pdf, packed(unicode_map(glyphs))));
}

} // namespace pb
