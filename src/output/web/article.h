// A document's tags as HTML.
#pragma once

#include "output/web/files.h"
#include "output/web/html.h"

namespace pb {

Html html_of(const Spans& spans, const std::string& language, WebFiles& files);
/// Of a tag that is a picture. It waits until it is scrolled to, unless it is `urgent`.
Html image_of(const Tag& figure, WebFiles& files, bool urgent = false);
/// The same, as a link to itself, so that a phone can show it larger.
Html enlargeable_image_of(const Tag& figure, WebFiles& files);

struct Article {
    Spans title; ///< if the document has a masthead
    Spans subtitle;
    Html body;
    Html contents; ///< list items that lead to its main headings
};
/// Its headings stand under an h2, and their ids start with `id`.
Article article_of(const Tag& document, const std::string& language, const std::string& id, WebFiles& files);

} // namespace pb
