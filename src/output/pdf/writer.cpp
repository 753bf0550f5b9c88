// The file round the pages' streams: resources, boxes, links and bookmarks.
#include "output/pdf/images.h"
#include "output/pdf/press.h"
#include "output/pdf/structure.h"
#include "output/writers.h"

#include <fmt/format.h>
#include <qpdf/Pl_OStream.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include <list>

namespace pb {
namespace {

constexpr double precision_mm = 0.01;

/// A small picture may be shown far larger than its own units say, and a large one is an SVG's, shown far smaller.
double precision_of_form(double longer_side) {
    if (longer_side < 40) {
        return longer_side / 1000;
    }
    return longer_side < 400 ? precision_mm : 10 * precision_mm;
}

/// From millimetres down the page to points up it.
Transform to_points(Size page) { return {1 / mm_per_point, 0, 0, -1 / mm_per_point, 0, page.height / mm_per_point}; }

/// A blend of inks takes another way than one of light, so it gets more stops.
std::vector<Colour> stops_for_inks(const std::vector<Colour>& given) {
    constexpr int steps = 8;
    std::vector<Colour> stops{given.front()};
    for (std::size_t n = 1; n < given.size() && given.size() <= steps; ++n) {
        for (int step = 1; step < steps; ++step) {
            stops.push_back(mix(given[n - 1], given[n], 1.0 * step / steps));
        }
        stops.push_back(given[n]);
    }
    return given.size() > steps || std::ranges::any_of(given, &Colour::has_inks) ? given : stops;
}

Object shading_of(Gradient gradient, const Separator* separator) {
    gradient.colours = separator != nullptr ? stops_for_inks(gradient.colours) : gradient.colours;
    const auto stop = [&](std::size_t n) { return "[" + components_of(gradient.colours[n], false, separator) + "]"; };
    std::string legs;
    std::string bounds;
    std::string ranges;
    for (std::size_t n = 1; n < gradient.colours.size(); ++n) {
        legs += "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 " + stop(n - 1) + " /C1 " + stop(n) + " >>";
        bounds += n > 1 ? fmt::format("{:.5f} ",
                                      static_cast<double>(n - 1) / static_cast<double>(gradient.colours.size() - 1))
                        : "";
        ranges += "0 1 ";
    }
    const Point from = gradient.from;
    const std::string geometry = gradient.radial ? fmt::format("3 /Coords [{0:.4f} {1:.4f} 0 {0:.4f} {1:.4f} {2:.4f}]",
                                                               from.x, from.y, distance(from, gradient.to))
                                                 : fmt::format("2 /Coords [{:.4f} {:.4f} {:.4f} {:.4f}]", from.x,
                                                               from.y, gradient.to.x, gradient.to.y);
    return Object::parse(fmt::format("<< /ShadingType {} /ColorSpace {} /Extend [true true] /Function << "
                                     "/FunctionType 3 /Domain [0 1] /Functions [{}] /Bounds [{}] /Encode [{}] >> >>",
                                     geometry, colour_space_for(separator), legs, bounds, ranges));
}

Object links_of(const Content& content) {
    Object links = Object::newArray();
    for (const auto& [box, address] : content.links) {
        links.appendItem(link_annotation(box, address));
    }
    return links;
}

} // namespace

Object link_annotation(const Rect& box, const std::string& address) {
    Object link = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] /A << /S /URI >> >>");
    link.replaceKey("/Rect", box_of(box));
    link.getKey("/A").replaceKey("/URI", Object::newString(address));
    return link;
}

struct PdfWriter::State {
    struct UsedFont {
        FontFace face;
        Object font;
        Object mute;
        GlyphTexts glyphs;
    };

    explicit State(ImageStore& store) : images(pdf, store), separator(store.separator()) {}

    std::list<QPDF> by_cairo; ///< read until the file is written
    std::list<std::string> their_bytes;
    QPDF pdf;
    PdfImages images;
    const Separator* separator;
    FontFiles files;
    std::vector<UsedFont> fonts; ///< by first use: an order by file would depend on where the game lies
    std::map<std::pair<const void*, std::string>, std::pair<Object, SharedPicture>> forms;
    std::optional<PdfStructure> structure;
    std::string title;
    Object outlines;
    Object chapter; ///< the bookmark that headings go under

    UsedFont& use_font(const FontFace& face) {
        if (const auto known = std::ranges::find(fonts, face, &UsedFont::face); known != fonts.end()) {
            return *known;
        }
        const Object font = Object::parse("<< /Type /Font /Subtype /Type0 /Encoding /Identity-H >>");
        return fonts.emplace_back(UsedFont{face, pdf.makeIndirectObject(font), {}, {}});
    }

    Object resources_of(const Content& content) {
        Object resources = Object::newDictionary();
        const auto add = [&](const char* kind, const std::string& name, const Object& value) {
            (resources.hasKey(kind) ? resources.getKey(kind)
                                    : resources.replaceKeyAndGetNew(kind, Object::newDictionary()))
                .replaceKey(name, value);
        };
        for (std::size_t n = 0; n < content.fonts.size(); ++n) {
            UsedFont& used = use_font(content.fonts[n].first);
            used.glyphs.insert(content.fonts[n].second.begin(), content.fonts[n].second.end());
            add("/Font", "/F" + std::to_string(n), used.font);
            if (content.mute_fonts.contains(n)) {
                used.mute = used.mute.isInitialized() ? used.mute : pdf.makeIndirectObject(Object::newDictionary());
                add("/Font", "/M" + std::to_string(n), used.mute);
            }
        }
        for (std::size_t n = 0; n < content.forms.size(); ++n) {
            const PdfForm& form = content.forms[n];
            if (!forms.contains(form.identity)) {
                const Object made = form.kind == PdfForm::Kind::by_cairo ? import(*form.picture) : store(form);
                forms[form.identity] = {made, form.picture};
            }
            add("/XObject", "/X" + std::to_string(n), forms[form.identity].first);
        }
        for (std::size_t n = 0; n < content.images.size(); ++n) {
            add("/XObject", "/I" + std::to_string(n), images.form_of(content.images[n]));
        }
        for (std::size_t n = 0; n < content.gradients.size(); ++n) {
            add("/Shading", "/S" + std::to_string(n), shading_of(*content.gradients[n], separator));
        }
        for (const int alpha : content.alphas) {
            add("/ExtGState", "/A" + std::to_string(alpha),
                Object::parse(fmt::format("<< /CA {0} /ca {0} >>", alpha / 1000.0)));
        }
        if (content.has_die_line) {
            add("/ColorSpace", "/Die",
                Object::parse("[/Separation /Die /DeviceCMYK << /FunctionType 2 /Domain [0 1] /N 1 "
                              "/C0 [0 0 0 0] /C1 [0 1 0 0] >>]"));
            add("/ExtGState", "/Over", Object::parse("<< /OP true /op true /OPM 1 >>"));
        }
        return resources;
    }

    Object store(const PdfForm& form) {
        const Rect& bounds = form.picture->bounds;
        const double longer = std::max({bounds.width, bounds.height, 1e-3});
        const Content content = encode(*form.picture, {}, precision_of_form(longer), files,
                                       form.mute ? Tagging::mute : Tagging::none, separator);
        Object stream = packed_stream(pdf, content.packed);
        Object about = stream.getDict();
        about.replaceKey("/Subtype", Object::newName("/Form"));
        about.replaceKey("/BBox", box_of(bounds.grown(longer / 10)));
        about.replaceKey("/Resources", resources_of(content));
        if (form.kind == PdfForm::Kind::translucent) {
            about.replaceKey("/Group", Object::parse(fmt::format("<< /S /Transparency /I true /CS {} >>",
                                                                 colour_space_for(separator))));
        }
        return stream;
    }

    Object import(const Picture& picture) {
        constexpr double page_mm = 500;
        const Rect& bounds = picture.bounds;
        const double scale = page_mm / std::max({bounds.width, bounds.height, 1e-3});
        const Transform to_page = Transform::scale(scale) * Transform::move(bounds.origin() * -1);
        Page page{{std::ceil(bounds.width * scale / mm_per_point + 1) * mm_per_point,
                   std::ceil(bounds.height * scale / mm_per_point + 1) * mm_per_point},
                  {},
                  {}};
        page.picture.place(picture, to_page);
        const std::string& bytes = their_bytes.emplace_back(cairo_pdf_of(page));
        QPDF& own = by_cairo.emplace_back();
        own.setSuppressWarnings(true);
        own.processMemoryFile("a picture", bytes.data(), bytes.size());
        if (separator != nullptr) {
            separate_file(own, *separator);
        }
        Object form =
            pdf.copyForeignObject(QPDFPageObjectHelper(own.getAllPages().front()).getFormXObjectForPage(false));
        const Transform back = (to_points(page.size) * to_page).inverse();
        form.getDict().replaceKey("/Matrix", Object::parse(fmt::format("[{:.9f} 0 0 {:.9f} {:.6f} {:.6f}]", back.xx,
                                                                       back.yy, back.dx, back.dy)));
        return form;
    }

    Object add_bookmark(Object parent, const std::string& heading, const Object& page) {
        Object entry = pdf.makeIndirectObject(Object::newDictionary());
        entry.replaceKey("/Title", Object::newUnicodeString(heading));
        entry.replaceKey("/Parent", parent);
        entry.replaceKey("/Dest", Object::newArray({page, Object::newName("/Fit")}));
        if (parent.hasKey("/Last")) {
            entry.replaceKey("/Prev", parent.getKey("/Last"));
            parent.getKey("/Last").replaceKey("/Next", entry);
        } else {
            parent.replaceKey("/First", entry);
        }
        parent.replaceKey("/Last", entry);
        const long long count = parent.hasKey("/Count") ? parent.getKey("/Count").getIntValue() : 0;
        parent.replaceKey(
            "/Count", Object::newInteger(parent.hasKey("/Title") ? count - 1 : count + 1)); // a chapter starts closed
        return entry;
    }
};

PdfWriter::PdfWriter(const std::string& title, const std::string& language, ImageStore& images,
                     std::shared_ptr<const Tag> document)
    : state_(std::make_unique<State>(images)) {
    QPDF& pdf = state_->pdf;
    pdf.emptyPDF();
    state_->title = title;
    if (document && state_->separator == nullptr) {
        state_->structure.emplace(pdf, std::move(document));
    }
    state_->chapter = state_->outlines = pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
    pdf.getRoot().replaceKey("/Outlines", state_->outlines);
    pdf.getRoot().replaceKey("/Lang", Object::newUnicodeString(language));
    pdf.getRoot().replaceKey("/ViewerPreferences", Object::parse("<< /PrintScaling /None /DisplayDocTitle true >>"));
    Object about = pdf.makeIndirectObject(Object::parse("<< /Creator (Punchboard) >>"));
    about.replaceKey("/Title", Object::newUnicodeString(title));
    pdf.getTrailer().replaceKey("/Info", about);
}

PdfWriter::~PdfWriter() = default;

std::function<void()> PdfWriter::prepare(const Page& page) const {
    const auto content =
        std::make_shared<const Content>(encode(page.picture, to_points(page.size), precision_mm, state_->files,
                                               state_->structure ? Tagging::tagged : Tagging::none, state_->separator));
    return [state = state_.get(), content, printed = images_in(page.picture),
            about = Page{page.size, {}, page.bookmark, page.headings, page.trim}] {
        state->images.note(printed);
        Object sheet = state->pdf.makeIndirectObject(Object::parse("<< /Type /Page >>"));
        const Rect whole = Rect::of({about.size.width / mm_per_point, about.size.height / mm_per_point});
        sheet.replaceKey("/MediaBox", box_of(whole));
        sheet.replaceKey("/Contents", packed_stream(state->pdf, content->packed));
        sheet.replaceKey("/Resources", state->resources_of(*content));
        if (about.trim) {
            sheet.replaceKey("/TrimBox", box_of(to_points(about.size)(*about.trim)));
            sheet.replaceKey("/BleedBox", box_of(whole));
        }
        if (state->structure) {
            state->structure->add_page(sheet, content->stretches);
        } else if (state->separator != nullptr) { // PDF/X allows no links
            sheet.replaceKey("/Group", Object::parse("<< /S /Transparency /CS /DeviceCMYK >>"));
        } else if (!content->links.empty()) {
            sheet.replaceKey("/Annots", links_of(*content));
        }
        state->pdf.addPage(sheet, false);
        state->chapter =
            about.bookmark.empty() ? state->chapter : state->add_bookmark(state->outlines, about.bookmark, sheet);
        for (const std::string& heading : about.headings) {
            state->add_bookmark(state->chapter, heading, sheet);
        }
    };
}

void PdfWriter::finish(std::ostream& file) {
    state_->images.finish();
    for (const State::UsedFont& used : state_->fonts) {
        embed_font(state_->pdf, used.font, state_->files[used.face], used.glyphs);
        if (used.mute.isInitialized()) {
            embed_mute_font(state_->pdf, used.mute, used.font, used.glyphs);
        }
    }
    if (state_->structure) {
        state_->structure->finish(state_->title);
    }
    if (state_->separator != nullptr) {
        claim_pdf_x(state_->pdf, state_->title, *state_->separator);
    }
    Pl_OStream output("the file", file);
    QPDFWriter writer(state_->pdf);
    writer.setOutputPipeline(&output);
    writer.setMinimumPDFVersion("1.6");
    writer.setDeterministicID(true);
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setObjectStreamMode(qpdf_o_generate);
    writer.write();
}

} // namespace pb
