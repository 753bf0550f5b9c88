#include "output/pdf/objects.h"

#include <pugixml.hpp>
#include <sstream>

namespace pb {

Object metadata_stream(QPDF& pdf, const std::string& title,
                       const std::vector<std::pair<const char*, std::string>>& properties) {
    pugi::xml_document xml;
    xml.load_string(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/">
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
            xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
            xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
            xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/">
        <dc:title><rdf:Alt><rdf:li xml:lang="x-default"/></rdf:Alt></dc:title>
        </rdf:Description></rdf:RDF></x:xmpmeta>)");
    std::string line = title;
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' '); // XML can hold no controls
    pugi::xml_node about = xml.first_element_by_path("x:xmpmeta/rdf:RDF/rdf:Description");
    about.first_element_by_path("dc:title/rdf:Alt/rdf:li").text() = line.c_str();
    for (const auto& [name, value] : properties) {
        about.append_child(name).text() = value.c_str();
    }
    std::ostringstream text;
    xml.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    Object stream = pdf.newStream("<?xpacket begin=\"\uFEFF\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>" + text.str() +
                                  "<?xpacket end=\"r\"?>");
    stream.getDict().replaceKey("/Type", Object::newName("/Metadata"));
    stream.getDict().replaceKey("/Subtype", Object::newName("/XML"));
    return stream;
}

} // namespace pb
