// A document's tags as the structure tree of PDF/UA-1.
#pragma once

#include "output/pdf/objects.h"
#include "picture/tag.h"

namespace pb {

class PdfStructure {
public:
    PdfStructure(QPDF& pdf, std::shared_ptr<const Tag> document) : pdf_(&pdf), document_(std::move(document)) {}

    /// Gives the page its links too.
    void add_page(Object page, const std::vector<MarkedStretch>& stretches);
    void finish(const std::string& title);

private:
    /// A stretch of some page.
    struct Found {
        MarkedStretch stretch;
        std::size_t page = 0;
        int number = 0;
        Object annotation;
    };
    struct Element;

    Element open(const std::string& role, const Element& parent);
    void add(const Tag& tag, Element& parent);
    void add_content(const Tag& tag, Element& parent);
    void refer(const Found& found, Element& element);
    Object key_for(const Object& owners);

    QPDF* pdf_;
    std::shared_ptr<const Tag> document_;
    std::vector<Object> pages_;
    std::vector<Object> owners_; ///< for each page, the element of each of its stretches
    std::map<const Tag*, std::vector<Found>> found_;
    Object parent_tree_ = Object::newArray();
    HeadingDepths depths_;
};

} // namespace pb
