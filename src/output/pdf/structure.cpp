#include "output/pdf/structure.h"

namespace pb {
namespace {

/// Blank for what has no element of its own.
std::string role_of(Tag::Kind kind) {
    using enum Tag::Kind;
    switch (kind) {
    case document: return "Document";
    case masthead:
    case plate: return "Div";
    case side_box: return "Sect";
    case heading: return "H";
    case paragraph: return "P";
    case quote: return "BlockQuote";
    case list:
    case timeline:
    case roster: return "L";
    case item: return "LI";
    case label: return "Lbl";
    case item_body: return "LBody";
    case table: return "Table";
    case row: return "TR";
    case header_cell: return "TH";
    case cell: return "TD";
    case figure:
    case map:
    case icon: return "Figure";
    case caption: return "Caption";
    case contents: return "TOC";
    case entry: return "TOCI";
    case part:
    case writing_lines:
    case rule:
    case repeat: break;
    }
    return "";
}

Object attributes_of_figure(const Rect& box) {
    Object attributes = Object::parse("<< /O /Layout >>");
    attributes.replaceKey("/BBox", box_of(box));
    return attributes;
}

} // namespace

struct PdfStructure::Element {
    Object object;
    Object kids;
    std::optional<std::size_t> page = {}; ///< that its bare numbers are stretches of
    std::string last_link = {};           ///< the address of its last kid, if that is a link
};

void PdfStructure::add_page(Object page, const std::vector<MarkedStretch>& stretches) {
    Object annotations = Object::newArray();
    int number = 0;
    for (const MarkedStretch& stretch : stretches) {
        Found found{stretch, pages_.size(), number++, {}};
        if (!stretch.link.empty()) {
            found.annotation = pdf_->makeIndirectObject(link_annotation(stretch.box, stretch.link));
            found.annotation.replaceKey("/Contents", Object::newUnicodeString(stretch.link));
            annotations.appendItem(found.annotation);
        }
        found_[stretch.owner].push_back(std::move(found));
    }
    owners_.push_back(pdf_->makeIndirectObject(Object::newArray(std::vector(stretches.size(), Object::newNull()))));
    page.replaceKey("/StructParents", key_for(owners_.back()));
    page.replaceKey("/Tabs", Object::newName("/S"));
    if (annotations.getArrayNItems() > 0) {
        page.replaceKey("/Annots", annotations);
    }
    pages_.push_back(page);
}

/// By which a reader finds its way from a page or a link back into the tree.
Object PdfStructure::key_for(const Object& owners) {
    Object key = Object::newInteger(parent_tree_.getArrayNItems() / 2);
    parent_tree_.appendItem(key);
    parent_tree_.appendItem(owners);
    return key;
}

PdfStructure::Element PdfStructure::open(const std::string& role, const Element& parent) {
    const Object kids = Object::newArray();
    Element element{pdf_->makeIndirectObject(Object::newDictionary(
                        {{"/S", Object::newName("/" + role)}, {"/P", parent.object}, {"/K", kids}})),
                    kids};
    Object(parent.kids).appendItem(element.object);
    return element;
}

void PdfStructure::refer(const Found& found, Element& element) {
    if (!element.page) {
        element.page = found.page;
        element.object.replaceKey("/Pg", pages_[found.page]);
    }
    const Object number = Object::newInteger(found.number);
    element.kids.appendItem(element.page == found.page ? number
                                                       : Object::newDictionary({{"/Type", Object::newName("/MCR")},
                                                                                {"/Pg", pages_[found.page]},
                                                                                {"/MCID", number}}));
    owners_[found.page].setArrayItem(found.number, element.object);
}

void PdfStructure::add_content(const Tag& tag, Element& parent) {
    for (Found& found : found_[&tag]) {
        const MarkedStretch& stretch = found.stretch;
        if (!stretch.icon.empty()) {
            Element icon = open("Figure", parent);
            icon.object.replaceKey("/Alt", Object::newUnicodeString(stretch.icon));
            icon.object.replaceKey("/A", attributes_of_figure(stretch.box));
            refer(found, icon);
        } else if (!stretch.link.empty()) {
            if (parent.last_link != stretch.link) { // or it goes on from the line before
                open("Link", parent);
            }
            Object object = parent.kids.getArrayItem(parent.kids.getArrayNItems() - 1);
            Element link{object, object.getKey("/K"), pages_.size()}; // each of its kids names its own page
            refer(found, link);
            link.kids.appendItem(Object::newDictionary(
                {{"/Type", Object::newName("/OBJR")}, {"/Pg", pages_[found.page]}, {"/Obj", found.annotation}}));
            found.annotation.replaceKey("/StructParent", key_for(object));
        } else {
            refer(found, parent);
        }
        parent.last_link = stretch.link;
    }
}

void PdfStructure::add(const Tag& tag, Element& parent) {
    constexpr int deepest_heading = 6;
    std::string role = role_of(tag.kind);
    const auto fill = [&](Element& element) {
        add_content(tag, element);
        for (const SharedTag& child : tag.children) {
            add(*child, element);
        }
    };
    if (role.empty()) {
        fill(parent);
        return;
    }
    if (tag.kind == Tag::Kind::heading) {
        role += std::to_string(std::min(deepest_heading, depths_.depth_of(tag.number)));
    }
    parent.last_link.clear();
    Element element = open(role, parent);
    fill(element);
    if (tag.kind == Tag::Kind::header_cell) {
        element.object.replaceKey("/A", Object::parse("<< /O /Table /Scope /Column >>"));
    } else if (tag.kind == Tag::Kind::list) {
        element.object.replaceKey("/A", Object::parse(tag.number < 0 ? "<< /O /List /ListNumbering /Disc >>"
                                                                     : "<< /O /List /ListNumbering /Decimal >>"));
    } else if (tag.is_picture()) {
        element.object.replaceKey("/Alt", Object::newUnicodeString(tag.description));
        if (const std::vector<Found>& shown = found_[&tag]; shown.size() == 1) {
            element.object.replaceKey("/A", attributes_of_figure(shown.front().stretch.box));
        }
    }
}

void PdfStructure::finish(const std::string& title) {
    Element root{pdf_->makeIndirectObject(Object::parse("<< /Type /StructTreeRoot >>")), Object::newArray()};
    root.object.replaceKey("/K", root.kids);
    add(*document_, root);
    root.object.replaceKey("/ParentTree", pdf_->makeIndirectObject(Object::newDictionary({{"/Nums", parent_tree_}})));
    root.object.replaceKey("/ParentTreeNextKey", Object::newInteger(parent_tree_.getArrayNItems() / 2));
    Object catalogue = pdf_->getRoot();
    catalogue.replaceKey("/StructTreeRoot", root.object);
    catalogue.replaceKey("/MarkInfo", Object::parse("<< /Marked true >>"));
    catalogue.replaceKey("/Metadata", metadata_stream(*pdf_, title, {{"pdfuaid:part", "1"}}));
}

} // namespace pb
