#include "output/pdf_finish.h"

#define POINTERHOLDER_TRANSITION 4 // qpdf's switch for plain std::shared_ptr
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "output/writers.h"

namespace pb {

void finish_pdf(const std::filesystem::path& file, const std::string& language) {
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processFile(file.c_str());
    pdf.getRoot().replaceKey("/Lang", QPDFObjectHandle::newUnicodeString(language));
    pdf.getRoot().replaceKey("/ViewerPreferences", QPDFObjectHandle::parse("<< /PrintScaling /None >>"));
    pdf.getTrailer().getKey("/Info").removeKey("/CreationDate");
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
