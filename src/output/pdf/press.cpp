#include "output/pdf/press.h"

#include "base/quantity.h"
#include "output/png_rows.h"

#include <fmt/format.h>
#include <qpdf/Pl_String.hh>

namespace pb {
namespace {

/// Output never depends on the clock, but PDF/X asks for dates.
constexpr const char* no_date = "2000-01-01T00:00:00Z";
constexpr const char* no_pdf_date = "D:20000101000000Z";

class InkFilter : public Object::TokenFilter {
public:
    explicit InkFilter(const Separator& separator) : separator_(&separator) {}

    void handleToken(const QPDFTokenizer::Token& token) override {
        const auto type = token.getType();
        const bool is_number = type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real;
        if (is_number) {
            numbers_.push_back(parse_number(token.getValue()).value_or(0));
        }
        held_ += token.getRawValue();
        if (is_number || type == QPDFTokenizer::tt_space) {
            return;
        }
        if (type == QPDFTokenizer::tt_word && is_one_of(token.getValue(), "rg RG") && numbers_.size() == 3) {
            held_ = " " + components_of({numbers_[0], numbers_[1], numbers_[2]}, token.getValue() == "RG", separator_) +
                    (token.getValue() == "rg" ? " k" : " K");
        }
        handleEOF();
    }

    void handleEOF() override {
        write(held_);
        held_.clear();
        numbers_.clear();
    }

private:
    const Separator* separator_;
    std::string held_; ///< the operands so far
    std::vector<double> numbers_;
};

void separate_stream(Object stream, const Separator& separator) {
    std::string content;
    Pl_String collector("content", nullptr, content);
    InkFilter filter(separator);
    stream.filterAsContents(&filter, &collector);
    stream.replaceStreamData(content, Object::newNull(), Object::newNull());
}

/// Cairo writes 8 bits to each colour.
void separate_image(Object image, const Separator& separator) {
    Object about = image.getDict();
    Pixels pixels({about.getKey("/Width").getIntValueAsInt(), about.getKey("/Height").getIntValueAsInt()}, 0);
    const auto data = image.getStreamData(qpdf_dl_all);
    const std::span bytes(data->getBuffer(), data->getSize());
    for (std::size_t n = 0; n < pixels.values.size() && 3 * n + 2 < bytes.size(); ++n) {
        pixels.values[n] =
            std::uint32_t{bytes[3 * n]} << 16U | std::uint32_t{bytes[3 * n + 1]} << 8U | bytes[3 * n + 2];
    }
    separator.separate(pixels);
    image.replaceStreamData(whole_rows(pixels), Object::newName("/FlateDecode"),
                            Object::parse(fmt::format("<< /Predictor 15 /Colors 4 /Columns {} >>", pixels.size.width)));
}

/// Its colour spaces, and the colours at the ends of a blend.
void separate_entries(Object dictionary, const Separator& separator) {
    dictionary.removeKey("/Interpolate");
    for (auto [key, value] : dictionary.getDictAsMap()) {
        if (value.isNameAndEquals("/DeviceRGB")) {
            dictionary.replaceKey(key, Object::newName("/DeviceCMYK"));
        } else if (is_one_of(key, "/C0 /C1") && value.isArray() && value.getArrayNItems() == 3) {
            const Colour end{value.getArrayItem(0).getNumericValue(), value.getArrayItem(1).getNumericValue(),
                             value.getArrayItem(2).getNumericValue()};
            dictionary.replaceKey(key, Object::parse("[" + components_of(end, false, &separator) + "]"));
        } else if (value.isDictionary() && !value.isIndirect()) {
            separate_entries(value, separator);
        }
    }
}

} // namespace

std::string components_of(Colour colour, bool fine, const Separator* separator) {
    if (separator == nullptr) {
        return fmt::format("{:.4f} {:.4f} {:.4f}", colour.red, colour.green, colour.blue);
    }
    const Inks inks = separator->separated(colour, fine).inks;
    const auto share = [&](std::size_t n) { return 1.0 * inks.at(n) / full_ink; };
    return fmt::format("{:.3f} {:.3f} {:.3f} {:.3f}", share(0), share(1), share(2), share(3));
}

void separate_file(QPDF& file, const Separator& separator) {
    for (Object object : file.getAllObjects()) {
        Object about = object.isStream() ? object.getDict() : object;
        if (object.isImage() && about.getKey("/ColorSpace").isNameAndEquals("/DeviceRGB")) {
            separate_image(object, separator);
        }
        if (about.isDictionary()) {
            separate_entries(about, separator);
        }
        if (object.isFormXObject() || (object.isStream() && about.hasKey("/PatternType"))) {
            separate_stream(object, separator);
        }
    }
    for (Object page : file.getAllPages()) {
        separate_stream(page.getKey("/Contents"), separator);
    }
}

void claim_pdf_x(QPDF& pdf, const std::string& title, const Separator& separator) {
    Object profile = packed_stream(pdf, packed(separator.profile()));
    profile.getDict().replaceKey("/N", Object::newInteger(4));
    Object intent = Object::parse("<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>");
    intent.replaceKey("/OutputCondition", Object::newUnicodeString(separator.condition()));
    intent.replaceKey("/Info", Object::newUnicodeString(separator.condition()));
    intent.replaceKey("/DestOutputProfile", profile);
    pdf.getRoot().replaceKey("/OutputIntents", Object::newArray({pdf.makeIndirectObject(intent)}));

    Object about = pdf.getTrailer().getKey("/Info");
    about.replaceKey("/GTS_PDFXVersion", Object::newString("PDF/X-4"));
    about.replaceKey("/Trapped", Object::newName("/False"));
    about.replaceKey("/CreationDate", Object::newString(no_pdf_date));
    about.replaceKey("/ModDate", Object::newString(no_pdf_date));
    const std::string id = fmt::format("xmp.did:{:016x}", std::hash<std::string>()(title));
    pdf.getRoot().replaceKey("/Metadata", metadata_stream(pdf, title,
                                                          {{"pdfxid:GTS_PDFXVersion", "PDF/X-4"},
                                                           {"pdf:Trapped", "False"},
                                                           {"xmp:CreatorTool", "Punchboard"},
                                                           {"xmp:CreateDate", no_date},
                                                           {"xmp:ModifyDate", no_date},
                                                           {"xmp:MetadataDate", no_date},
                                                           {"xmpMM:DocumentID", id},
                                                           {"xmpMM:VersionID", "1"},
                                                           {"xmpMM:RenditionClass", "default"}}));
}

} // namespace pb
