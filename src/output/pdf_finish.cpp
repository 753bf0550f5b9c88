#include "output/pdf_finish.h"

#define POINTERHOLDER_TRANSITION 4 // qpdf's switch for plain std::shared_ptr
#include <qpdf/Buffer.hh>
#include <qpdf/Pl_Discard.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>
#include <zlib.h>

#include "output/writers.h"

namespace pb {

namespace {

QPDFObjectHandle box_of(const Rect& box, Size page) {
    return QPDFObjectHandle::newArray(
        QPDFObjectHandle::Rectangle(box.x / mm_per_point, (page.height - box.bottom()) / mm_per_point,
                                    box.right() / mm_per_point, (page.height - box.y) / mm_per_point));
}

/// qpdf 11.3 reads a stream 10,240 bytes at a time, and calls it damaged if one such part unpacks to exactly 64 KiB.
/// Packed a little differently, it passes the checks that print shops run.
void repack_unlucky_streams(QPDF& pdf) {
    for (QPDFObjectHandle object : pdf.getAllObjects()) {
        if (!object.isStream() || object.getDict().getKey("/Length").getIntValue() < 10'240 ||
            !object.getDict().getKey("/Filter").isNameAndEquals("/FlateDecode") ||
            object.getDict().hasKey("/DecodeParms")) {
            continue;
        }
        pdf.getWarnings();
        Pl_Discard nowhere;
        object.pipeStreamData(&nowhere, nullptr, 0, qpdf_dl_generalized);
        if (pdf.anyWarnings()) {
            const std::shared_ptr<Buffer> plain = object.getStreamData();
            uLongf size = compressBound(plain->getSize());
            std::string packed(size, '\0');
            compress2(reinterpret_cast<Bytef*>(packed.data()), &size, plain->getBuffer(), plain->getSize(), 4);
            object.replaceStreamData(packed.substr(0, size), QPDFObjectHandle::newName("/FlateDecode"),
                                     QPDFObjectHandle::newNull());
            object.setFilterOnWrite(false);
        }
    }
}

void add_extras(QPDFObjectHandle page, const PageExtras& extras) {
    if (extras.trim) {
        page.replaceKey("/TrimBox", box_of(*extras.trim, extras.size));
        page.replaceKey("/BleedBox", page.getKey("/MediaBox").shallowCopy());
    }
    std::vector<QPDFObjectHandle> notes;
    for (const auto& [box, address] : extras.links) {
        notes.push_back(QPDFObjectHandle::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] /A << /S /URI >> >>"));
        notes.back().replaceKey("/Rect", box_of(box, extras.size));
        notes.back().getKey("/A").replaceKey("/URI", QPDFObjectHandle::newString(address));
    }
    if (!notes.empty()) {
        page.replaceKey("/Annots", QPDFObjectHandle::newArray(notes));
    }
}

} // namespace

void finish_pdf(const std::filesystem::path& file, const std::string& language, const std::vector<PageExtras>& pages) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processFile(file.c_str());
    pdf.getRoot().replaceKey("/Lang", QPDFObjectHandle::newUnicodeString(language));
    pdf.getRoot().replaceKey("/ViewerPreferences", QPDFObjectHandle::parse("<< /PrintScaling /None >>"));
    pdf.getTrailer().getKey("/Info").removeKey("/CreationDate");
    for (std::size_t n = 0; n < pages.size(); ++n) {
        add_extras(pdf.getAllPages().at(n), pages[n]);
    }
    repack_unlucky_streams(pdf);
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setObjectStreamMode(qpdf_o_generate);
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    write_file(file, {reinterpret_cast<const char*>(bytes->getBuffer()), bytes->getSize()});
}

} // namespace pb
