#pragma once

// A document's text, with its live values, answers, breaks and pictures.
#include "load/loading.h"

namespace pb {

/// What stood between braces.
LiveValue read_live_value(const std::string& text, const Place& place);

/// Adds the file of that name: Word, plain text or Markdown, as its name ends.
void read_prose(const Value& name, const Loading& loading, Document& document);

} // namespace pb
